import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { saveCapture } from '../../../src/app/capture';
import { openSession } from '../../../src/app/open';
import { findingsText } from '../../../src/cli/findings-text';
import { objectDocument } from '../../../src/present/documents/object-document';
import { markdownReport } from '../../../src/present/markdown';
import { verdictOf } from '../../../src/present/report-scope';
import { ROOT, scratchDir } from '../../lab/process';
import { causeOf, openText, reportOn, table } from './printed';
import { listOf, objectsOf, pod, write, yaml } from './samples';

const sample = (name: string) => readFileSync(join(ROOT, 'test', 'pasted', name), 'utf8');
const OPERATORS = sample('cluster-operators.txt');
const DESCRIPTION = sample('describe.txt');
const LATER = Date.parse('2027-01-03T00:00:00Z');
const QUOTA =
  'failed to create instance: VcpuLimitExceeded: You have requested more vCPU capacity than your limit allows';

const each = (text: string, change: (line: string) => string) =>
  `${text.trimEnd().split('\n').map(change).join('\n')}\n`;
const DAMAGE: Record<string, (text: string) => string> = {
  'nothing done to it': (text) => text,
  'a Markdown fence and words around it': (text) => `Hi all, any idea?\n\n\`\`\`console\n${text}\`\`\`\nThanks, Sam\n`,
  "Slack's fences": (text) => `it fails:\n\`\`\`${text.trimEnd()}\`\`\`\nany idea`,
  "Jira's fences": (text) => `h3. Output\n{noformat}${text}{noformat}\n{code:java}\nfoo\n{code}`,
  indentation: (text) => each(text, (line) => `    ${line}`),
  'quotation marks of mail': (text) => each(text, (line) => `> ${line}`),
  'no-break spaces': (text) => text.replace(/ {2,}/g, (spaces) => '\u00a0'.repeat(spaces.length)),
  'tabs at every eighth column': (text) =>
    each(text, (line) => line.replace(/.{8}/g, (stop) => stop.replace(/ {2,}$/, '\t'))),
  'colours and Windows line ends': (text) => each(text, (line) => `\x1b[32m${line}\x1b[0m\r`),
  'lines padded by a terminal': (text) => each(text, (line) => line.padEnd(200)),
};

describe('printed text', () => {
  for (const [name, damage] of Object.entries(DAMAGE))
    it(`gives the same cause with ${name}`, async () => {
      const [operators, description] = [await reportOn(damage(OPERATORS)), await reportOn(damage(DESCRIPTION), LATER)];
      assert.deepEqual(
        [operators, description].map((report) => [
          causeOf(report),
          report.findings.map(({ code }) => code),
          report.gaps.length,
        ]),
        [
          ['ClusterOperator/ingress', ['quota-exceeded'], 1],
          ['AWSCluster/sandbox-07', ['dependency-in-use'], 1],
        ],
      );
    });

  it('says what a finding rests on, and how to collect the rest', async () => {
    const { findings, gaps } = await reportOn(OPERATORS);
    assert.deepEqual(findings[0]?.affected.map(({ name }) => name).toSorted(), [
      'authentication',
      'console',
      'ingress',
    ]);
    assert.match(findings[0]?.notChecked?.[0] ?? '', /rests on its row in a table \(pasted:6\)/);
    assert.match(gaps[0]?.message ?? '', /with: oc adm must-gather/);
  });

  it('proves nothing absent, so it never offers to abandon a finalizer', async () => {
    const session = await openText(DESCRIPTION.replace(/^Status:[\s\S]*^(?=Events)/m, ''), LATER);
    assert.deepEqual(session.site().source.snapshot.coverages(), []);
    assert.deepEqual(
      session.report().findings.flatMap(({ remedies }) => remedies),
      [],
    );
  });

  it('reads a transcript of tables, YAML, a description, a log and a refusal', async () => {
    const log = `E0102 11:00:00.000000       1 a.go:1] "Reconciler error" err="no route" Pod="ns/web"\n`;
    const session = await openText(
      `[me@box ~]$ oc get pods -n ns -o yaml\n${yaml(listOf([pod('web')]))}${OPERATORS}# oc describe awscluster\n${DESCRIPTION}` +
        `➜  ~ oc -n ns logs web\n${log}$ oc get nodes\nError from server (Forbidden): nodes is forbidden\n`,
    );
    const { source } = session.site();
    assert.deepEqual([...new Set(objectsOf(source).map(({ kind }) => kind))].toSorted(), [
      'AWSCluster',
      'ClusterOperator',
      'Pod',
    ]);
    assert.equal(source.snapshot.logs('ns', 'web')[0]?.records[0]?.error, 'no route');
    assert.deepEqual(
      session
        .report()
        .gaps.map(({ reason }) => reason)
        .toSorted(),
      ['forbidden', 'partial'],
    );
  });

  it('finds a table after much YAML', async () => {
    const pods = Array.from({ length: 200 }, (_, index) => pod(`web-${index}`));
    assert.equal(causeOf(await reportOn(yaml(listOf(pods)) + OPERATORS)), 'ClusterOperator/ingress');
  });

  it('leaves alone a table inside a value, and prefers an object to its row', async () => {
    const quoting = { ...pod('web'), spec: { note: OPERATORS } };
    const row = table(['NAME', 'READY', 'STATUS', 'RESTARTS', 'AGE'], ['web', '0/1', 'Error', '0', '5h']);
    const session = await openText(`${yaml(quoting)}$ kubectl get pods\n${row}`);
    assert.deepEqual(objectsOf(session.site().source), [quoting]);
  });

  it('says so when two files show one object differently', async () => {
    const folder = write({ 'a.txt': OPERATORS, 'b.txt': OPERATORS.replaceAll('False       ', 'True        ') });
    const session = await openSession({ type: 'dump', paths: [folder] });
    await session.settled;
    assert.ok(session.report().gaps.some(({ reason, hidesClusters }) => reason === 'set-aside' && hidesClusters));
  });
});

describe('ages with no date', () => {
  it('are no guess, and no output shows a date', async () => {
    const session = await openText(OPERATORS);
    const report = session.report();
    assert.deepEqual([report.time.source, report.findings[0]?.evidence[0]?.ageSeconds], ['relative', 51 * 60]);
    const object = objectDocument(session, session.site(), report.findings[0]!.cause).yaml;
    assert.match(object ?? '', /lastTransitionTime: 51m ago/);
    const outputs = [
      findingsText(session, report),
      markdownReport(session, report),
      object,
      JSON.stringify({ ...report, time: 0 }),
    ];
    assert.doesNotMatch(outputs.join(), /\d{4}-\d\d-\d\d/);
  });

  it('tell young trouble from old', async () => {
    const machines = (age: string) =>
      table(['NAME', 'PHASE', 'TYPE', 'REGION', 'ZONE', 'AGE'], ['w-1', 'Provisioning', '', '', '', age]);
    const [young, old] = [await reportOn(machines('2m10s')), await reportOn(machines('3h5m'))];
    assert.deepEqual([causeOf(young), young.waiting[0]?.ageSeconds, causeOf(old)], [undefined, 130, 'Machine/w-1']);
  });

  it('leave a Pod that has just been made to get ready', async () => {
    const report = await reportOn(
      table(['NAME', 'READY', 'STATUS', 'RESTARTS', 'AGE'], ['web', '0/1', 'Running', '0', '20s']),
    );
    assert.deepEqual([report.findings, report.waiting.map(({ ageSeconds }) => ageSeconds)], [[], [20]]);
  });

  it('stay ages beside real dates', async () => {
    const report = await reportOn(`${OPERATORS}\n${DESCRIPTION}`);
    const [evidence] = report.findings.find(({ code }) => code === 'quota-exceeded')?.evidence ?? [];
    assert.deepEqual([report.time.source, evidence?.time, evidence?.ageSeconds], ['guessed', undefined, 51 * 60]);
  });

  it("date the text, where an object's creation is known too", async () => {
    const row = table(['NAME', 'READY', 'STATUS', 'RESTARTS', 'AGE'], ['web', '1/1', 'Running', '0', '90m']);
    const web = { ...pod('web'), metadata: { ...pod('web').metadata, creationTimestamp: '2026-01-02T09:00:00Z' } };
    const { time } = await reportOn(`${row}\n${yaml(web)}`);
    assert.deepEqual([time.now, time.source], ['2026-01-02T10:30:00Z', 'recorded']);
  });

  it('survive a capture', async () => {
    const [session, folder] = [await openText(OPERATORS), scratchDir('capture')];
    await saveCapture(session, folder);
    const again = await openSession({ type: 'dump', paths: [folder] });
    await again.settled;
    const told = ({ time, findings }: any) => [
      time,
      findings[0].summary,
      findings[0].evidence,
      findings[0].notChecked.length,
    ];
    assert.deepEqual(told(again.report()), told(session.report()));
  });
});

describe('a table', () => {
  const POD = ['NAME', 'READY', 'STATUS', 'RESTARTS', 'AGE'];
  const CAUSES: Record<string, [text: string, cause: string, summary: RegExp]> = {
    'with its spaces squeezed out': [OPERATORS.replace(/ +/g, ' '), 'ClusterOperator/ingress', /quota/],
    'with tabs between its cells': [OPERATORS.replace(/ {2,}/g, '\t'), 'ClusterOperator/ingress', /quota/],
    'whose header grep took': [OPERATORS.replace(/\nNAME.*/, ' | grep False'), 'ClusterOperator/ingress', /quota/],
    'that a terminal folded': [OPERATORS.replace(' (SyncLoad', '\n(SyncLoad'), 'ClusterOperator/ingress', /quota/],
    'of cluster versions': [
      table(
        ['NAME', 'VERSION', 'AVAILABLE', 'PROGRESSING', 'SINCE', 'STATUS'],
        [
          'version',
          '4.17.9',
          'True',
          'True',
          '5h2m',
          'Unable to apply 4.18.13: the cluster operator ingress is degraded',
        ],
      ) + OPERATORS,
      'ClusterOperator/ingress',
      /upgrading to 4\.18\.13 for 5h/,
    ],
    'of hosted clusters and node pools': [
      table(
        ['NAMESPACE', 'NAME', 'VERSION', 'KUBECONFIG', 'PROGRESS', 'AVAILABLE', 'PROGRESSING', 'MESSAGE'],
        [
          'clusters',
          'a',
          '4.18.1',
          'a-admin-kubeconfig',
          'Completed',
          'True',
          'False',
          'The hosted control plane is available',
        ],
      ) +
        table(
          [
            'NAMESPACE',
            'NAME',
            'CLUSTER',
            'DESIRED NODES',
            'CURRENT NODES',
            'AUTOSCALING',
            'AUTOREPAIR',
            'VERSION',
            'UPDATINGVERSION',
            'UPDATINGCONFIG',
            'MESSAGE',
          ],
          ['clusters', 'a-1', 'a', '2', '', 'False', 'False', '', 'False', 'False', QUOTA],
        ),
      'NodePool/a-1',
      /vCPU/,
    ],
    'of pools': [
      table(
        [
          'NAME',
          'CONFIG',
          'UPDATED',
          'UPDATING',
          'DEGRADED',
          'MACHINECOUNT',
          'READYMACHINECOUNT',
          'UPDATEDMACHINECOUNT',
          'DEGRADEDMACHINECOUNT',
          'AGE',
        ],
        ['worker', 'rendered-worker-1', 'False', 'True', 'True', '3', '1', '1', '1', '200d'],
      ),
      'MachineConfigPool/worker',
      /^(?!.*200d)/,
    ],
    'of nodes': [
      table(
        ['NAME', 'STATUS', 'ROLES', 'AGE', 'VERSION'],
        ['w-1', 'NotReady,SchedulingDisabled', 'worker', '200d', 'v1.31.2'],
      ),
      'Node/w-1',
      /^(?!.*200d)/,
    ],
    'of Pods': [
      table(POD, ['web', '0/1', 'CrashLoopBackOff', '12 (3m ago)', '9d']),
      'Pod/web',
      /crash loop: a container exits, and has restarted 12 times/,
    ],
    'of Pods that cannot start': [
      table(POD, ['web', '0/1', 'ContainerCreating', '0', '2h']),
      'Pod/web',
      /stuck in ContainerCreating\./,
    ],
    'long after another command': [
      `$ oc get machines\n${table(['NAME', 'PHASE', 'AGE'], ['a', 'Running', '5m'])}\nAnd:\n${OPERATORS.replace(/^.*\n/, '')}`,
      'ClusterOperator/ingress',
      /quota/,
    ],
    'of a kind that only the command names': [
      `$ kubectl get islands -n fleet\n${table(['NAME', 'AGE', 'READY', 'STATUS'], ['apps', '9d', 'False', QUOTA])}`,
      'islands/apps',
      /vCPU/,
    ],
    'of events alone': [
      table(
        ['NAMESPACE', 'LAST SEEN', 'TYPE', 'REASON', 'OBJECT', 'MESSAGE'],
        ['a', '2m (x40 over 3h)', 'Warning', 'FailedCreate', 'awsmachine/m-1', QUOTA],
        ['a', '5m', 'Normal', 'Pulled', 'pod/web', 'ok'],
      ),
      'AWSMachine/m-1',
      /for 3h.*vCPU/,
    ],
  };
  for (const [name, [text, cause, summary]] of Object.entries(CAUSES))
    it(`${name} gives its cause`, async () => {
      const report = await reportOn(text);
      assert.deepEqual([causeOf(report), report.gaps.map(({ reason }) => reason)], [cause, ['partial']]);
      assert.match(report.findings[0]?.summary ?? '', summary);
    });

  it('does not say for how long something has been deleting', async () => {
    const report = await reportOn(table(['NAME', 'STATUS', 'AGE'], ['shop', 'Terminating', '40d']));
    assert.match(JSON.stringify([report.findings, report.waiting]), /deleting for a time that/);
    assert.notEqual(verdictOf(report), 'healthy');
  });

  it('with nothing wrong raises no alarm, and proves no health', async () => {
    const report = await reportOn(
      table(POD, ['web', '1/1', 'Running', '7 (9d ago)', '30d'], ['job-x', '0/1', 'Completed', '0', '3h']),
    );
    assert.deepEqual([report.findings, report.waiting, verdictOf(report)], [[], [], 'unknown']);
  });

  it('names a row that it cannot read', async () => {
    const { gaps } = await reportOn(OPERATORS.replace(/^etcd.*/m, 'etcd   4.18.13   Tr'));
    assert.match(
      gaps.map(({ message }) => message).join(),
      /does not fit the columns of its table, in pasted \(line 5\)/,
    );
  });
});

describe('a description', () => {
  it('has the fields of its object', async () => {
    const [object]: any[] = objectsOf((await openText(DESCRIPTION)).site().source);
    assert.deepEqual(object.metadata.ownerReferences, [
      {
        apiVersion: 'cluster.x-k8s.io/v1beta2',
        blockOwnerDeletion: true,
        controller: true,
        kind: 'Cluster',
        name: 'sandbox-07',
        uid: '58b45925-f544-4385-aaed-a53f3a909d16',
      },
    ]);
    assert.deepEqual(
      [object.status.conditions.length, object.status.ready, object.spec.controlPlaneEndpoint.port],
      [16, true, 6443],
    );
    assert.equal(object.status.networkStatus.securityGroups['apiserver-lb'].id, 'sg-0da852ddacc535b63');
  });

  it('that is cut short says so', async () => {
    const { gaps } = await reportOn(DESCRIPTION.slice(0, DESCRIPTION.indexOf('Status:')));
    assert.ok(gaps.some(({ message, hidesClusters }) => hidesClusters && message.includes('cut short')));
  });

  it('that has lost its indentation says so', () =>
    assert.rejects(reportOn(each(DESCRIPTION, (line) => line.trim().replace(/ +/g, ' '))), /lost its indentation/));
});

describe('a status alone', () => {
  const conditions = [
    { lastTransitionTime: '2027-01-02T09:00:00Z', message: QUOTA, reason: 'Failed', status: 'False', type: 'Ready' },
  ];
  const FORMS: Record<string, [string, string]> = {
    YAML: [yaml({ status: { conditions } }), 'Object/UNNAMED'],
    'indented, with curled quotes': [
      each(yaml({ status: { conditions } }), (line) => `  ${line.replace(/'(.*)'/, '“$1”')}`),
      'Object/UNNAMED',
    ],
    'with lines left out': [yaml({ status: { conditions } }).replace('\n', '\n  ...\n'), 'Object/UNNAMED'],
    'conditions only': [yaml(conditions), 'Object/UNNAMED'],
    'of a kind that its fields tell': [yaml({ status: { bootstrapReady: true, conditions } }), 'Machine/UNNAMED'],
    'from jsonpath': [
      `$ kubectl get awsmachine m-1 -o jsonpath='{.status}'\n${JSON.stringify({ conditions })}`,
      'AWSMachine/m-1',
    ],
    'from a description': [
      `Status:\n  Conditions:\n    Last Transition Time:  2027-01-02T09:00:00Z\n    Message:  ${QUOTA}\n    Status:   False\n    Type:     Ready\n`,
      'Object/UNNAMED',
    ],
  };
  for (const [name, [text, cause]] of Object.entries(FORMS))
    it(`is read: ${name}`, async () => {
      const report = await reportOn(text, LATER);
      assert.deepEqual([causeOf(report), report.findings[0]?.code], [cause, 'quota-exceeded']);
    });
});

describe('clusterctl describe', () => {
  it('is followed down to the provider, in its older columns', async () => {
    const waiting = [
      'False',
      'Warning',
      'WaitingForAvailableMachines',
      '3h',
      'Minimum availability requires 3 replicas, current 2 available',
    ];
    const report = await reportOn(
      `$ clusterctl describe cluster demo -n fleet --echo\n${table(
        ['NAME', 'READY', 'SEVERITY', 'REASON', 'SINCE', 'MESSAGE'],
        ['Cluster/demo', 'True', '', '', '4h'],
        ['├─ClusterInfrastructure - AWSCluster/demo', 'True', '', '', '4h'],
        ['├─ControlPlane - KubeadmControlPlane/demo-cp', 'True', '', '', '4h'],
        ['│ └─3 Machines...', 'True', '', '', '4h', 'See demo-cp-a, demo-cp-b, ...'],
        ['└─Workers'],
        ['  └─MachineDeployment/demo-md', ...waiting],
        ['    └─Machine/demo-md-x', 'False', 'Error', 'InstanceProvisionFailed', '3h', '1 of 2 completed'],
        [
          '      └─MachineInfrastructure - AWSMachine/demo-md-y',
          'False',
          'Error',
          'InstanceProvisionFailed',
          '3h',
          '0 of 2 completed',
        ],
        ['                    └─InstanceReady', 'False', 'Error', 'InstanceProvisionFailed', '3h', QUOTA],
      )}`,
    );
    assert.deepEqual(
      [causeOf(report), report.findings[0]?.code, report.findings[0]?.cluster?.namespace],
      ['AWSMachine/demo-md-y', 'quota-exceeded', 'fleet'],
    );
    assert.equal(report.gaps.length, 1);
  });

  it('joins folded messages, in its newer columns', async () => {
    const none = ['', '', '', ''];
    const report = await reportOn(
      table(
        ['NAME', 'REPLICAS', 'AVAILABLE', 'READY', 'UP TO DATE', 'STATUS', 'REASON', 'SINCE', 'MESSAGE'],
        ['Cluster/demo', '1/1', '0', '0', '1', 'Available: False', 'NotAvailable', '2h', '* WorkersAvailable:'],
        ['│', ...none, '', '', '', '  * MachineDeployment demo-md: 0 available replicas'],
        ['└─Workers'],
        [
          '  └─MachineDeployment/demo-md',
          '1/1',
          '0',
          '0',
          '1',
          'Available: False',
          'NotAvailable',
          '2h',
          '0 available replicas',
        ],
        [
          '    └─Machine/demo-md-x',
          '1',
          '0',
          '0',
          '1',
          'Ready: False',
          'NotReady',
          '2h',
          '* InfrastructureReady: failed to create instance:',
        ],
        ['', ...none, '', '', '', '  VcpuLimitExceeded: You have requested more vCPU capacity'],
      ),
    );
    assert.deepEqual([causeOf(report), report.findings[0]?.code], ['Machine/demo-md-x', 'quota-exceeded']);
  });
});

describe("a controller's log alone", () => {
  const zap = (minute: number, name: string, rest: object) =>
    `${JSON.stringify({ level: 'error', ts: new Date(Date.UTC(2026, 0, 2, 9, minute)), msg: 'Reconciler error', controllerGroup: 'infrastructure.cluster.x-k8s.io', controllerKind: 'AWSMachine', namespace: 'a', name, ...rest })}\n`;
  const minutes = [0, 15, 30, 45, 60, 75];

  it('names the object that fails to its end, and not those that got over it', async () => {
    const log = [
      zap(0, 'long-ago', { error: 'UnauthorizedOperation' }),
      ...minutes.map(
        (minute) => zap(minute, 'm-1', { error: QUOTA }) + zap(minute, 'mended', { error: 'AccessDenied' }),
      ),
      zap(76, 'mended', { level: 'info', msg: 'Successfully reconciled' }),
    ];
    const report = await reportOn(log.join(''));
    assert.deepEqual(
      [causeOf(report), report.findings.map(({ code }) => code)],
      ['AWSMachine/m-1', ['quota-exceeded']],
    );
    assert.match(report.findings[0]?.notChecked?.[0] ?? '', /rests on what a log says/);
  });

  it('gives klog no year', async () => {
    const log = ['09:00', '09:20', '09:40', '10:00'].map(
      (time) => `E0302 ${time}:00.000000       1 c.go:1] "Reconciler error" err="${QUOTA}" AWSMachine="a/m-1"\n`,
    );
    const report = await reportOn(log.join(''));
    assert.match(report.findings[0]?.summary ?? '', /m-1 has had errors for at least 60m/);
    assert.doesNotMatch(JSON.stringify(report.findings), /\d{4}-\d\d-\d\d/);
  });

  it('blames the Pod for errors that name no object', async () => {
    const log =
      '$ oc logs -n capa capa-1\nE0302 09:00:00.000000       1 main.go:1] "unable to start manager" err="secrets is forbidden: User \\"a\\" cannot list resource \\"secrets\\""\n';
    const report = await reportOn(log);
    assert.deepEqual([causeOf(report), report.findings[0]?.code], ['Pod/capa-1', 'permission-denied']);
  });
});
