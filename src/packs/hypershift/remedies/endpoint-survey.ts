import type { EndpointReader } from '../../../model/endpoint';
import { messageOf } from '../../../model/error';
import type { RemedyInput } from '../../../rules/remedies/remedy';
import type { AccountAnswer, Survey } from './endpoint-presence';
import type { Cleanup, LinkResource, PrivateLink } from './private-link';

type Seen = Omit<AccountAnswer, 'piece' | 'scope'>;

const seen = (found: Partial<Seen> | undefined): Seen =>
  found ? { state: 'present', tags: found.tags, connections: found.connections } : { state: 'absent' };

async function describeRecord(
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

async function describe(
  account: EndpointReader,
  link: PrivateLink,
  { side, resource: { name } }: LinkResource,
  signal: AbortSignal,
): Promise<Seen> {
  if (side === 'dns') return describeRecord(account, link, name, signal);
  if (side === 'service') return seen(await account.endpointService(name, signal));
  return seen(await (name === link.endpointId ? account.endpoint(name, signal) : account.securityGroup(name, signal)));
}

/** Asks every account that the user has credentials for about every resource. */
export async function surveyEndpoints(
  cleanups: readonly Cleanup[],
  { openAws, vouched }: Pick<RemedyInput, 'openAws' | 'vouched'>,
): Promise<Survey> {
  if (!openAws) return { failures: [], vouched };
  const looks: Promise<AccountAnswer>[] = [];
  const failures = new Set<string>();
  const wanted = cleanups.filter(({ pieces }) => pieces.length > 0);
  for (const region of new Set(wanted.map(({ link }) => link.region))) {
    const opened = await openAws(region);
    for (const failure of opened.failures) failures.add(failure);
    for (const { link, pieces } of wanted.filter((cleanup) => cleanup.link.region === region))
      for (const account of opened.accounts)
        for (const piece of pieces)
          looks.push(
            account
              .read((reader, signal) => describe(reader, link, piece, signal))
              .catch((error: unknown): Seen => ({ state: 'unknown', error: messageOf(error) }))
              .then((answer) => ({ piece, scope: account.scope, ...answer })),
          );
  }
  return { looks: await Promise.all(looks), failures: [...failures], vouched };
}
