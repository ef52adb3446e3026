// The extension in a real VS Code: stalls, and the time from a write to VS Code asking for the changed row.
import assert from 'node:assert/strict';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { eventually } from '../test/lab/eventually';
import { ROOT, scratchDir, startProcess } from '../test/lab/process';
import { writeFleet } from './fleet';
import { startChurn, startFleet, type Fleet } from './live-fleet';
import type { Row } from './measure';

/** Breaks each cluster in turn for a while, which gives it a row of its own. Returns when each was written. */
async function breakInTurn(fleet: Fleet, clusters: any[], meanPause: number, brokenFor: number) {
  const writtenAt = new Map<string, number>();
  const mends = [];
  for (const [index, cluster] of clusters.entries()) {
    const available = cluster.status.conditions.find(({ type }: any) => type === 'Available');
    const write = (status: string) => {
      available.status = status;
      return fleet.put([cluster]);
    };
    writtenAt.set(cluster.metadata.name, Date.now());
    await write('False');
    mends.push(sleep(brokenFor).then(() => write('True')));
    // Uneven pauses keep the changes from falling into step with the refreshes.
    await sleep(meanPause * (0.5 + ((index * 0.618) % 1)));
  }
  await Promise.all(mends);
  return writtenAt;
}

export const editor: Row = async ({ clusters }) => {
  const [folder, dump] = [scratchDir('bench-editor'), scratchDir('fleet')];
  writeFleet(dump, clusters ?? 300);
  const fleet = await startFleet(clusters ?? 500);
  const probe = [join(ROOT, 'test', 'editor', 'launch.ts'), '--timeout', '0', join(__dirname, 'editor-probe.ts')];
  const REFLOAT_BENCH = JSON.stringify({ folder, dump, kubeconfig: fleet.kubeconfig });
  const host = startProcess(process.execPath, ['--import', 'tsx', ...probe], { REFLOAT_BENCH });
  await eventually(() => assert.ok(existsSync(join(folder, 'ready')) || host.child.exitCode !== null), 600_000);
  assert.equal(host.child.exitCode, null, host.output());

  const healthy = fleet.objects.filter(({ kind, metadata }) => kind === 'HostedCluster' && !metadata.deletionTimestamp);
  const churn = startChurn(fleet, 100);
  const share = Math.min(20, Math.floor(healthy.length / 5));
  const single = await breakInTurn(fleet, healthy.splice(0, share), 1100, 500);
  const few = await breakInTurn(fleet, healthy.splice(0, share), 500, 2000);
  const many = await breakInTurn(fleet, healthy.splice(0, 3 * share), 100, 2000);
  const rate = await churn.stop();
  writeFileSync(join(folder, 'done'), '');
  await host.exited;
  await fleet.stop();
  assert.equal(host.child.exitCode, 0, host.output());

  const results = JSON.parse(readFileSync(join(folder, 'results.json'), 'utf8'));
  const p95 = (writtenAt: Map<string, number>) => {
    const delays = [...writtenAt].map(([name, at]) => (results.drawnAt[name] ?? Infinity) - at);
    return delays.toSorted((a, b) => a - b)[Math.ceil(0.95 * delays.length) - 1]!;
  };
  return [
    { what: 'longest stall, loading the dump', value: results.dumpStall, unit: 'ms', atMost: 50 },
    { what: 'longest stall, loading the live fleet', value: results.liveStall, unit: 'ms', atMost: 50 },
    { what: 'longest stall, under churn', value: results.churnStall, unit: 'ms' },
    { what: 'churn', value: rate, unit: 'changes/s' },
    { what: 'change to tree at p95, one cluster broken at a time', value: p95(single), unit: 'ms', atMost: 250 },
    { what: 'change to tree at p95, 2 clusters breaking a second', value: p95(few), unit: 'ms' },
    { what: 'change to tree at p95, 10 clusters breaking a second', value: p95(many), unit: 'ms' },
  ];
};
