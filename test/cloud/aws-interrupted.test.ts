import assert from 'node:assert/strict';
import { planText } from '../../src/plans';
import type { AwsLab } from '../lab/aws';
import { seedTeardownIncident } from '../lab/aws-cluster';
import { useAws } from './aws-lab';
import { teardownOf } from './aws-runs';

describe('a teardown on AWS that is cancelled', () => {
  let aws: AwsLab;
  useAws((lab) => (aws = lab));
  beforeEach(() => aws.reset());

  /** Cancels once Route 53 has deleted a public record, and before it has answered. */
  async function cancelAtRecord(afterwards = () => {}) {
    const { cluster, publicZone } = await seedTeardownIncident(aws.clients());
    const cancel = new AbortController();
    aws.intercept(async ({ write, action }, pass) => {
      if (!write || !action.includes(`${publicZone}/rrset`) || cancel.signal.aborted) return undefined;
      const reply = await pass();
      afterwards();
      cancel.abort();
      return reply;
    });
    return planText(await teardownOf(cluster.installDir).apply({}, cancel.signal));
  }

  it('lists the record that AWS had already deleted under Deleted', async () => {
    const text = await cancelAtRecord();
    assert.match(text, /^Deleted\n(?: {2}- .*\n)* {2}- RecordSet \S+\.example\.com\/A /m);
    assert.match(text, /^Cancelled\. /m);
  });

  it('lists it as sent and not verified if AWS can no longer be asked', async () => {
    const text = await cancelAtRecord(() => void aws.fail(/rrset/, 'deny'));
    assert.match(text, /^Sent, not verified\n(?: {2}- .*\n)* {2}- Delete .*record \S+\.example\.com/m);
    assert.doesNotMatch(text, /^Deleted\n(?: {2}- .*\n)* {2}- RecordSet/m);
  });
});
