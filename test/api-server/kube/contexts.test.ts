import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { closeContexts, readContexts } from '../../../src/app/contexts';
import { matchContexts } from '../../../src/app/context-names';
import type { ContextsReport } from '../../../src/model/contexts';
import { kubeconfigOfContexts } from '../../lab/contexts';
import { sharedControlPlane } from '../../lab/control-plane';
import { loadCase } from '../../lab/load-case';
import { freePort, runCli, scratchDir } from '../../lab/process';

describe('several contexts on a real API server', () => {
  let kubeconfig: string;
  let now: string;
  let logins: string;
  let saved: ContextsReport;
  const run = (...args: string[]) => runCli([...args, '--kubeconfig', kubeconfig, '--now', now]);

  before(async () => {
    const plane = await sharedControlPlane();
    ({ now } = await loadCase(plane, 'endpoint-service-active-connections', { keepTimes: true }));
    logins = join(scratchDir('logins'), 'log');
    const script = 'echo in >> "$0"; sleep 0.2; echo out >> "$0"; exit 1';
    const user = {
      exec: { apiVersion: 'client.authentication.k8s.io/v1', command: 'sh', args: ['-c', script, logins] },
    };
    kubeconfig = kubeconfigOfContexts(plane.kubeconfig, ['prod-1', 'prod-2'], {
      down: { server: `https://127.0.0.1:${await freePort()}` },
      'sso-1': { user },
      'sso-2': { user },
    });
  });

  it('gives each finding its context and its own commands, and a dead context a gap', async () => {
    const { code, stdout } = await run('diagnose', '--context', 'down', '--context', 'prod-?', '-o', 'json');
    saved = JSON.parse(stdout);
    const { contexts, clusters, findings, gaps } = saved;
    assert.equal(code, 1);
    assert.deepEqual(
      contexts.map(({ name, state }) => `${name} ${state}`),
      ['down unread', 'prod-1 read', 'prod-2 read'],
    );
    for (const items of [clusters, findings])
      assert.deepEqual(new Set(items.map(({ context }) => context)), new Set(['prod-1', 'prod-2']));
    assert.ok(findings[0]!.remedies.length > 0);
    for (const { context, remedies } of findings)
      for (const { command } of remedies) assert.ok(command!.endsWith(`--context ${context}`), command);
    assert.deepEqual([gaps[0]!.context, gaps[0]!.reason, gaps[0]!.hidesClusters], ['down', 'context-unread', true]);
  });

  it('holds each context to its own part of a baseline and of the silences', async () => {
    const [baseline, silences] = ['baseline.json', 'silences.yaml'].map((name) => join(scratchDir('review'), name));
    // What was found in prod-2 is given to the context that is down.
    const findings = saved.findings.map((each) => (each.context === 'prod-2' ? { ...each, context: 'down' } : each));
    writeFileSync(baseline!, JSON.stringify({ ...saved, findings }));
    writeFileSync(silences!, '- { reason: known, context: prod-1, code: "*" }\n- { reason: idle, code: none }\n');
    const args = ['diagnose', '--context=prod-*', '--context=down', '--baseline', baseline!, '--silences', silences!];
    const report: ContextsReport = JSON.parse((await run(...args, '-o', 'json')).stdout);
    const marks = (some: typeof findings = []) => [...new Set(some.map((each) => `${each.context} ${each.change}`))];
    assert.deepEqual([marks(report.findings), marks(report.silenced)], [['prod-2 new'], ['prod-1 same']]);
    assert.deepEqual([report.cleared, report.notRechecked?.[0]?.context, report.unusedSilences], [[], 'down', []]);

    const { stdout } = await run(...args, '-o', 'prometheus');
    assert.equal(stdout.match(/^# TYPE refloat_finding /gm)?.length, 1);
    assert.match(stdout, /^refloat_finding\{context="prod-2"/m);
    assert.match(stdout, /^refloat_context_up\{context="down"\} 0$/m);
  });

  it('prints a line for each troubled cluster, and their shared cause once', async () => {
    const { stdout } = await run('diagnose', '--context', 'prod-*', '--context', 'down');
    assert.match(stdout, /^prod-1 +✗ stuck .*shared cause 1.*\nprod-2 +✗ stuck .*shared cause 1.*\ndown +\? unread$/m);
    assert.equal(stdout.match(/^ {2}Cause /gm)?.length, 1);
    assert.match(stdout, /Read 2 of 3 contexts/);
  });

  it('reports a target for each context that holds it', async () => {
    const { stdout } = await run('diagnose', 'hc/saltmarsh', '--context', 'prod-*');
    assert.match(stdout, /^Context prod-1\nERROR .*--context prod-1\n.*^Context prod-2\nERROR .*--context prod-2\n/ms);
  });

  it('does not call a target missing, or all well, while a context is down', async () => {
    assert.equal((await run('diagnose', 'hc/none', '--context', 'prod-1', '--context', 'down')).code, 3);
    await assert.rejects(
      readContexts({ contexts: ['prod-1', 'prod-2'], kubeconfig, target: 'hc/none' }),
      /None of the 2 contexts holds it/,
    );
  });

  it('runs one login at a time, and reads on past those that fail', async () => {
    const readings = await readContexts({ contexts: ['sso-1', 'sso-2', 'prod-1'], kubeconfig });
    closeContexts(readings);
    assert.deepEqual(
      readings.map(({ state }) => state),
      ['unread', 'unread', 'read'],
    );
    assert.equal(readFileSync(logins, 'utf8'), 'in\nout\nin\nout\n');
  });

  it('gives up on a context that is not read in time', async () => {
    process.env.REFLOAT_CONTEXT_TIMEOUT = '1ms';
    const readings = await readContexts({ contexts: ['prod-1', 'prod-2'], kubeconfig }).finally(
      () => delete process.env.REFLOAT_CONTEXT_TIMEOUT,
    );
    for (const reading of readings) assert.match(reading.state === 'unread' ? reading.reason : '', /not read within/);
  });

  it('refuses a pattern that matches nothing, and one that gives a write two contexts', async () => {
    assert.deepEqual(matchContexts(['*:6443/*', 'a.?', 'a.b'], ['a.b', 'axb', 'ns/api:6443/me']), [
      'ns/api:6443/me',
      'a.b',
    ]);
    assert.throws(() => matchContexts(['a', 'b*'], ['a']), /No context matches "b\*"/);
    const { code, stderr } = await run('reconcile', 'hc/saltmarsh', '--context', 'prod-*');
    assert.equal(code, 2);
    assert.match(stderr, /takes one context/);
  });
});
