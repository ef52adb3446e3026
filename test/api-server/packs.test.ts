import assert from 'node:assert/strict';
import { openSession } from '../../src/app/open';
import { loadPacks } from '../../src/app/packs/find';
import type { Report } from '../../src/model/report';
import { sharedControlPlane } from '../lab/control-plane';
import { eventually } from '../lab/eventually';
import { loadCase } from '../lab/load-case';
import { runCli, scratchDir } from '../lab/process';
import { EXAMPLE, HARBOUR_FULL } from '../unit/packs/islands';

const answerOf = ({ stdout }: { stdout: string }) =>
  (JSON.parse(stdout) as Report).findings.map(({ summary, cause, nextSteps }) => ({ summary, cause, nextSteps }));

describe("a user's pack on a real API server", () => {
  it('traces its kind, captures it, and watches it', async () => {
    const plane = await sharedControlPlane();
    const { now, objects } = await loadCase(plane, HARBOUR_FULL, { keepTimes: true });
    const [flags, folder] = [['--pack', EXAMPLE, '--now', now, '-o', 'json'], scratchDir('capture')];
    const [live] = await Promise.all([
      runCli(['diagnose', '--kubeconfig', plane.kubeconfig, ...flags]),
      runCli(['capture', folder, '--kubeconfig', plane.kubeconfig, ...flags]),
    ]);
    const [finding] = answerOf(live);
    assert.deepEqual(
      [finding?.cause.name, finding?.nextSteps?.[0]?.url],
      ['portree', 'https://runbooks.example.com/berths'],
    );
    assert.deepEqual(answerOf(await runCli(['diagnose', '--from', folder, ...flags])), answerOf(live));

    const { packs } = await loadPacks({ given: [EXAMPLE] });
    const session = await openSession({ type: 'cluster', kubeconfig: plane.kubeconfig }, { follow: true, packs });
    try {
      await session.settled;
      await plane.api.patchStatus(objects[0], { phase: 'Sunk' });
      await eventually(() => assert.equal(session.report().clusters[0]?.phase, 'Failed'));
    } finally {
      session.close();
    }
  });
});
