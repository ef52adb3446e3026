import assert from 'node:assert/strict';
import { join } from 'node:path';
import { emptyPlan } from '../../../src/model/plan';
import { planRejections } from '../../../src/packs/hypershift/remedies/endpoint-connections';
import { listRuns } from '../../../src/plans/journal/past-runs';
import { previewOf } from '../../../src/plans/result';
import { handOver } from '../../../src/present/hand-over';
import { ROOT } from '../../lab/process';

describe('the hand-over', () => {
  it('names the accounts that lost a connection, and not one whose rejection was never sent', () => {
    const link = { name: 'router', namespace: 'hcp', endpointId: 'vpce-1', dnsNames: [], taggedFor: [] };
    const connections = [1, 2, 3].map((n) => ({ endpointId: `vpce-${n}`, owner: `${n}${n}`, state: 'available' }));
    const { steps } = planRejections(link, 'vpce-svc-9', { type: 'aws', id: '99' }, connections);
    const preview = previewOf({ ...emptyPlan('Clean', steps[0]!.resource), steps }, undefined);
    const text = handOver({
      id: 'run',
      startedAt: '2026-01-01T00:00:00Z',
      result: {
        ...preview,
        runId: 'run',
        outcome: 'blocked',
        reason: 'OHSS-1\n# @all',
        steps: preview.steps.map((step, index) => ({ ...step, state: index < 2 ? 'done' : 'blocked' })),
      },
    });
    assert.match(text, /^- \*\*Tell:\*\* account 22, whose endpoint vpce-2 lost its connection to vpce-svc-9\.$/m);
    assert.match(text, /Left:\*\* Not done: Reject the connection from vpce-3/);
    assert.match(text, /Reason:\*\* OHSS-1.*\\# \\@all$/m);
  });

  it('is made of a released journal too', async () => {
    const [run] = await listRuns(join(ROOT, 'test/released/9d733cd/state'));
    const text = handOver(run!);
    assert.match(
      text,
      /Cause:\*\* Not recorded[^]*Done:.*Delete load balancer lb-api[^]*By:.*alibaba account 1000000000000001/,
    );
    assert.ok(text.split('\n').length <= 11);
  });
});
