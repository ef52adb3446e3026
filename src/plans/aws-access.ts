import type { Driver } from '../model/driver';
import { messageOf } from '../model/error';
import { formatAge, SECOND } from '../model/time';
import type { AwsAccount, RemedyInput } from '../rules/remedies/remedy';
import type { PlanningContext } from './planner';
import { DEFAULT_PACE } from './run/pace';
import { retrying } from './run/retry';

const SHORTEST_PATIENCE = 20 * SECOND;

/** A dump may be anyone's, so AWS is asked about it only when the user names a profile. */
export function mayAskAws({ session, options }: Pick<PlanningContext, 'session' | 'options'>): boolean {
  const source = session?.request.type;
  return source !== 'demo' && (source !== 'dump' || Boolean(options.awsProfiles?.length));
}

/** Lets a remedy read AWS. The write ports of the accounts that it opens go to `drivers`, and not to the remedy. */
export function awsAccess(planning: Omit<PlanningContext, 'recall'>, drivers: Driver[]): RemedyInput['openAws'] {
  const { options, signal } = planning;
  const { awsProfiles: profiles } = options;
  if (!mayAskAws(planning)) return undefined;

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

  return async (region) => {
    const { openAccounts } = await import('../teardown/aws');
    const opened = await inTime((until) =>
      openAccounts({ profiles, region, signal: until, firstPause: pace.firstPause }),
    ).catch((error: unknown) => ({ accounts: [], failures: [{ message: messageOf(error) }] }));
    drivers.push(...opened.accounts);
    const accounts = opened.accounts.map((account): AwsAccount => ({
      scope: account.scope,
      read: (call) => inTime((until) => retrying(() => call(account, until), pace, until)),
    }));
    return { accounts, failures: opened.failures.map(({ message }) => message) };
  };
}

export async function awsProfileNames(): Promise<string[]> {
  return (await import('../teardown/aws/credentials')).profileNames();
}
