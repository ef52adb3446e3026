import assert from 'node:assert/strict';
import { openAccounts } from '../../src/teardown/aws';
import type { Driver } from '../../src/model/driver';
import type { Fields } from '../../src/model/field';
import type { Step } from '../../src/model/plan';
import { REGION, startAws, type AwsLab, type Profile } from '../lab/aws';

export const signal = new AbortController().signal;

// moto takes seconds to load, so the AWS test files share one. It ends with the process.
let started: Promise<AwsLab> | undefined;

/** Gives the enclosing suite empty accounts, and each of its tests a clear log and no faults. */
export function useAws(assign: (aws: AwsLab) => void) {
  let aws: AwsLab;
  let restore = () => {};
  before(async () => {
    aws = await (started ??= startAws());
    await aws.reset();
    assign(aws);
  });
  beforeEach(() => {
    aws.calm();
    aws.requests.length = 0;
    restore = aws.useEnv();
  });
  afterEach(() => restore());
}

export async function open(profile: Profile = 'management') {
  const { accounts, failures } = await openAccounts({ profiles: [profile], region: REGION, firstPause: 1 });
  assert.deepEqual(failures, []);
  return accounts[0]!;
}

export function operate(driver: Driver, operation: string, args: Fields) {
  const step = { operation, args } as Step;
  return {
    observe: () => driver.operations[operation]!.observe(step, signal),
    act: () => driver.operations[operation]!.act!(step, signal),
  };
}
