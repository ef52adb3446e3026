import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { caseFolder } from '../../lab/case-files';
import { runCli } from '../../lab/process';

function fromCase(name: string) {
  const folder = caseFolder(name);
  const { now } = JSON.parse(readFileSync(join(folder, 'case.json'), 'utf8'));
  return ['--from', join(folder, 'snapshot'), '--now', now];
}

const STUCK = fromCase('endpoint-service-active-connections');
const NOW = ['--now', '2026-03-02T00:00:00Z'];

function cluster(name: string, namespace: string, message = 'no route') {
  return {
    apiVersion: 'cluster.x-k8s.io/v1beta1',
    kind: 'Cluster',
    metadata: { name, namespace, uid: `${namespace}-${name}`, creationTimestamp: '2026-03-01T00:00:00Z' },
    status: {
      phase: 'Failed',
      failureMessage: message,
      conditions: [
        { type: 'Ready', status: 'False', severity: 'Error', message, lastTransitionTime: '2026-03-01T00:00:00Z' },
      ],
    },
  };
}

function pipe(args: string[], ...items: object[]) {
  return runCli([...args, '--from', '-', ...NOW], { input: JSON.stringify({ apiVersion: 'v1', kind: 'List', items }) });
}

describe('refloat diagnose', () => {
  it('names the cause, its evidence and the remedy, and exits with 1', async () => {
    const { code, stdout, stderr } = await runCli(['diagnose', ...STUCK]);
    assert.deepEqual({ code, stderr }, { code: 1, stderr: '' });
    assert.match(stdout, /^ERROR HostedCluster \S*saltmarsh has been deleting/);
    const flat = stdout.replace(/\s+/g, ' ');
    assert.match(flat, /existing active VPC Endpoint connections/);
    assert.match(stdout, /refloat fix force-endpoint-cleanup awsendpointservice\S+\/private-router -n /);
  });

  it('exits with 0 for a healthy cluster', async () => {
    const { code, stdout } = await runCli(['diagnose', ...fromCase('healthy-hosted-aws')]);
    assert.equal(code, 0);
    assert.match(stdout, /Nothing is stuck/);
  });

  it('refuses a namespace that the files do not have', async () => {
    const { code, stderr } = await runCli(['diagnose', ...STUCK, '-n', 'flete']);
    assert.deepEqual([code, /no namespace flete/.test(stderr)], [2, true]);
  });

  it('says what work under way waits on, and exits with 3 where the time is only a guess', async () => {
    const metadata = {
      name: 'demo',
      namespace: 'clusters',
      deletionTimestamp: '2026-03-02T00:00:00Z',
      finalizers: ['hypershift.openshift.io/finalizer'],
    };
    const input = JSON.stringify({ apiVersion: 'hypershift.openshift.io/v1beta1', kind: 'HostedCluster', metadata });
    const unsure = await runCli(['diagnose', '--from', '-'], { input });
    assert.equal(unsure.code, 3);
    assert.match(
      unsure.stdout,
      /^WAITING HostedCluster clusters\/demo has been deleting\n.*held by finalizer[^]*The time is a guess/,
    );
    const named = await runCli(['diagnose', 'hc/demo', '--from', '-', '--now', '2026-03-02T00:01:00Z', '-o', 'json'], {
      input,
    });
    const { time, waiting } = JSON.parse(named.stdout);
    assert.deepEqual([named.code, time.source, waiting.length], [0, 'given', 1]);
    assert.match(waiting[0].text, /deleting for 60s.*held by finalizer/);
  });

  it('takes its flags before the command too', async () => {
    const { stdout } = await runCli([...STUCK, '-o', 'json', 'diagnose']);
    assert.equal(JSON.parse(stdout).findings[0].cause.kind, 'AWSEndpointService');
  });

  it('finds each founding incident in the demo, beside clusters that raise no alarm', async () => {
    const { findings, clusters } = JSON.parse((await runCli(['diagnose', '--demo', '-o', 'json'])).stdout);
    const alarms = findings.filter(({ severity }) => severity !== 'info');
    assert.deepEqual(
      new Set(alarms.map(({ site }) => site ?? 'first')),
      new Set(['first', 'curated-hub', 'behind-proxy', 'mid-rollout']),
    );
    assert.ok(clusters.some(({ health }) => health === 'healthy'));
  });

  it('keeps to the target, by its name alone, or with a short or full kind', async () => {
    for (const target of ['saltmarsh', 'hc/saltmarsh', 'hostedclusters.v1beta1.hypershift.openshift.io/saltmarsh']) {
      const { clusters, findings } = JSON.parse((await runCli(['diagnose', target, ...STUCK, '-o', 'json'])).stdout);
      assert.deepEqual([clusters.length, findings.length], [1, 1]);
    }
  });

  it('keeps to the namespace', async () => {
    const { stdout } = await pipe(['diagnose', '-n', 'b', '-o', 'json'], cluster('one', 'a'), cluster('two', 'b'));
    const { clusters, findings } = JSON.parse(stdout);
    assert.deepEqual(
      [...clusters.map(({ ref }) => ref.name), ...findings.map(({ cause }) => cause.name)],
      ['two', 'two'],
    );
  });

  it('lists the choices for an ambiguous kind or name', async () => {
    const machine = (apiVersion: string) => ({ apiVersion, kind: 'Machine', metadata: { name: 'm', namespace: 'a' } });
    const kind = await pipe(
      ['diagnose', 'machine/m'],
      machine('cluster.x-k8s.io/v1beta1'),
      machine('machine.openshift.io/v1beta1'),
    );
    assert.equal(kind.code, 2);
    assert.match(kind.stderr, /machine\.cluster\.x-k8s\.io\/m/);
    assert.match(kind.stderr, /machine\.machine\.openshift\.io\/m/);
    const name = await pipe(['diagnose', 'cluster/twin'], cluster('twin', 'a'), cluster('twin', 'b'));
    assert.match(name.stderr, /Cluster a\/twin, Cluster b\/twin\. Add -n/);
  });

  for (const [args, cause] of [
    [['diagnose', '--demo', '-o', 'yaml'], /cannot print "yaml"/],
    [['clusters', '--demo', '-o', 'markdown'], /cannot print "markdown"/],
    [['diagnose', '--demo', '--now', 'noon'], /RFC 3339/],
    [['diagnose', '--demo', '--from', 'x'], /not both/],
    [['diagnose', '--from', 'no-such-dump'], /no-such-dump/],
    [['diagnose', 'nobody', '--demo'], /is named nobody.*kind\/name/],
    [['diagnose', 'hc/nobody', '--demo'], /no HostedCluster named nobody/],
    [['diagnose'], /kubeconfig/i],
    [['diagnoze'], /Did you mean diagnose/],
    [[], /Usage/],
  ] as const) {
    it(`refuses "${args.join(' ')}" with the cause, and exits with 2`, async () => {
      const { code, stdout, stderr } = await runCli([...args]);
      assert.deepEqual({ code, stdout }, { code: 2, stdout: '' });
      assert.match(stderr, cause);
      assert.doesNotMatch(stderr, /unexpected error/);
    });
  }

  it("lets no escape in a cluster's text reach the terminal", async () => {
    for (const args of [['diagnose'], ['clusters'], ['diagnose', '-o', 'json'], ['diagnose', '-o', 'markdown']]) {
      const { stdout } = await pipe(args, cluster('one', 'a', 'bad \u001b]0;title\u0007 \u009b2J \u202e luck'));
      assert.match(stdout, /luck/);
      for (const control of ['\u001b', '\u0007', '\u009b', '\u202e'])
        assert.ok(!stdout.includes(control), args.join(' '));
    }
  });

  it("writes Markdown in which a cluster's text stays text, and secrets are gone", async () => {
    const message = '[x](command:evil) <img src=x> @team ``` https://bob:hunter2secret@proxy.example';
    const { stdout } = await pipe(['diagnose', '-o', 'markdown'], cluster('one', 'a', message));
    const prose = stdout.replace(/^(`{3,})\w+\n[^]*?\n\1$/gm, '');
    assert.match(prose, /\\\[x\\\]/);
    assert.doesNotMatch(prose, /(?<!\\)[[<@`]/);
    assert.doesNotMatch(stdout, /hunter2secret/);
  });
});

describe('refloat clusters', () => {
  it('lists the worst cluster first, down to its blocker', async () => {
    const { code, stdout } = await runCli(['clusters', ...STUCK]);
    assert.equal(code, 1);
    assert.match(stdout, /^✗ stuck HostedCluster \S+saltmarsh {2}Deleting/);
    assert.match(stdout, /─ ✗ stuck AWSEndpointService \S+private-router/);
    assert.match(stdout, /^✓ healthy HostedCluster/m);
  });
});
