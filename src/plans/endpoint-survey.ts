import type { Driver } from '../model/driver';
import type { EndpointReader } from '../model/endpoint';
import { messageOf } from '../model/error';
import type { Leftover, PlanResult } from '../model/plan';
import { refKey } from '../model/ref';
import { formatAge, SECOND } from '../model/time';
import { DEFAULT_PACE } from './run/pace';
import { retrying } from './run/retry';
import type { Look, Survey } from '../packs/hypershift/remedies/endpoint-whereabouts';
import type { Cleanup, Piece, PrivateLink } from '../packs/hypershift/remedies/private-link';
import type { PlanningContext } from './planner';

type Seen = Omit<Look, 'piece' | 'scope'>;

const SHORTEST_PATIENCE = 20 * SECOND;

const seen = (found: Partial<Seen> | undefined): Seen =>
  found ? { state: 'present', tags: found.tags, connections: found.connections } : { state: 'absent' };

async function lookAtRecord(
  account: EndpointReader,
  link: PrivateLink,
  name: string,
  signal: AbortSignal,
): Promise<Seen> {
  const records = await account.cnames(link.zoneId ?? '', [name], signal);
  if (!records?.length) return { state: 'absent', hasZone: records !== undefined };
  const other = records
    .flatMap(({ values }) => values.flatMap((value) => /^vpce-[0-9a-f]+/.exec(value)?.[0] ?? []))
    .find((id) => id !== link.endpointId);
  const isInUse =
    other !== undefined &&
    /^vpce-(?:[0-9a-f]{8}|[0-9a-f]{17})$/.test(other) &&
    (await account.endpoint(other, signal)) !== undefined;
  return { state: 'present', hasZone: true, pointsAt: isInUse ? other : undefined };
}

async function lookAt(
  account: EndpointReader,
  link: PrivateLink,
  { side, resource: { name } }: Piece,
  signal: AbortSignal,
): Promise<Seen> {
  if (side === 'dns') return lookAtRecord(account, link, name, signal);
  if (side === 'service') return seen(await account.endpointService(name, signal));
  return seen(await (name === link.endpointId ? account.endpoint(name, signal) : account.securityGroup(name, signal)));
}

/** Asks every account that the user has credentials for about every piece. */
export async function surveyEndpoints(
  cleanups: readonly Cleanup[],
  { session, options, signal }: PlanningContext,
): Promise<Survey & { drivers: Driver[] }> {
  const { awsProfiles: profiles, awsAccounts: vouched = [] } = options;
  const source = session?.request.type;
  // A dump may be anyone's, so AWS is asked about it only when the user names a profile.
  if (source === 'demo' || (source === 'dump' && !profiles?.length)) return { failures: [], vouched, drivers: [] };

  const pace = { ...DEFAULT_PACE, ...options.pace };
  const patience = Math.min(pace.surveyPatience, Math.max(options.timeout ?? Infinity, SHORTEST_PATIENCE));
  /** Left to their own retries, the calls to a silent endpoint would take most of half an hour. */
  async function inTime<Value>(call: (until: AbortSignal) => Promise<Value>): Promise<Value> {
    const deadline = AbortSignal.timeout(patience);
    try {
      return await call(AbortSignal.any([signal, deadline]));
    } catch (error) {
      throw deadline.aborted ? new Error(`AWS gave no usable answer in ${formatAge(patience)}.`) : error;
    }
  }
  const look = async (account: Driver & EndpointReader, link: PrivateLink, piece: Piece): Promise<Look> => {
    const answer = inTime((until) => retrying(() => lookAt(account, link, piece, until), pace, until));
    const unknown = (error: unknown): Seen => ({ state: 'unknown', error: messageOf(error) });
    return { piece, scope: account.scope, ...(await answer.catch(unknown)) };
  };

  const looks: Promise<Look>[] = [];
  const failures = new Set<string>();
  const drivers: Driver[] = [];
  const wanted = cleanups.filter(({ pieces }) => pieces.length > 0);
  for (const region of new Set(wanted.map(({ link }) => link.region))) {
    const { openAccounts } = await import('../teardown/aws');
    const opened = await inTime((until) =>
      openAccounts({ profiles, region, signal: until, firstPause: pace.firstPause }),
    ).catch((error: unknown) => ({ accounts: [], failures: [{ message: messageOf(error) }] }));
    for (const { message } of opened.failures) failures.add(message);
    drivers.push(...opened.accounts);
    for (const { link, pieces } of wanted.filter((cleanup) => cleanup.link.region === region))
      looks.push(...opened.accounts.flatMap((account) => pieces.map((piece) => look(account, link, piece))));
  }
  const survey = { looks: await Promise.all(looks), failures: [...failures], vouched, drivers };
  signal.throwIfAborted();
  return survey;
}

/** What a run was to delete from AWS, and did not. */
export function leftInAws({ steps, leaked }: PlanResult): Leftover[] {
  const listed = new Set(leaked.map(({ resource }) => refKey(resource)));
  const left = steps.filter(
    ({ scope, state, resource }) =>
      scope.type === 'aws' &&
      state !== 'done' &&
      state !== 'skipped' &&
      resource.kind !== 'VpcEndpointConnection' &&
      !listed.has(refKey(resource)),
  );
  return [
    ...leaked,
    ...left.map(({ resource, scope, unverified }) => ({
      resource,
      reason: unverified
        ? `Its deletion in account ${scope.id} was sent, not verified.`
        : `It is still in account ${scope.id}, as far as is known.`,
    })),
  ];
}
