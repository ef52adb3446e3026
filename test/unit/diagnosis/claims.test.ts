import assert from 'node:assert/strict';
import { join } from 'node:path';
import { verdictOf } from '../../../src/present/report-scope';
import { Classifier } from '../../../src/diagnosis/classifier';
import { PACKS } from '../../../src/packs';
import { refOf } from '../../../src/model/object';
import { readCase } from '../../lab/case-files';
import { ROOT } from '../../lab/process';
import { reportedCase } from './reported';
import { capi, hosted, provider } from './scenarios/clusters';
import {
  ago,
  budget,
  crashing,
  failures,
  is,
  klog,
  log,
  make,
  node,
  NOW,
  pod,
  refTo,
  terminating,
  waiting,
  warning,
  workload,
  world,
} from './scenarios/parts';
import { newDiagnoser, alarmsOf, diagnose, diagnoseByNeeds, labelOf, storeOf, type World } from './world';

const guessed = (scene: World) =>
  newDiagnoser()(storeOf(scene), { now: Date.parse(NOW), source: 'guessed', basis: 'the objects' }).report;
const told = (report) => alarmsOf(report).map(({ severity, code, cause }) => `${severity} ${code} ${labelOf(cause)}`);
const offers = (report) => report.findings.flatMap(({ remedies }) => remedies);
const deleting = (minutes: number) =>
  hosted({ cluster: { deleted: minutes, finalizers: ['hypershift.openshift.io/finalizer'] } }).cluster;
const widget = (extras = {}) =>
  make('acme.io/v1 Widget shop/w', { deleted: 500, finalizers: ['acme.io/f'], ...extras });

describe('a time that is only a guess', () => {
  it('does not hide what a controller calls a failure, and does not call it stuck', () => {
    const version = make('config.openshift.io/v1 ClusterVersion version', {
      status: { history: [{ state: 'Completed', version: '4.18.1' }] },
      conditions: [
        is('Available=True'),
        is('Failing=True ClusterOperatorDegraded', 0, 'Cluster operator dns is degraded'),
      ],
    });
    const report = guessed(world(version));
    assert.deepEqual(
      [alarmsOf(report).map(({ severity }) => severity), report.clusters[0]?.health],
      [['warning'], 'unknown'],
    );
    assert.deepEqual(told(diagnose(world(version)).report), []);
  });

  it('reports a crash loop and an image that cannot be pulled, however new', () => {
    assert.deepEqual(told(guessed(world(pod('shop/a', { age: 0, ...crashing(1) })))), [
      'warning crash-loop Pod/shop/a',
    ]);
    assert.deepEqual(told(guessed(world(pod('shop/b', { age: 0, ...waiting('ErrImagePull') })))), [
      'warning image-pull-failed Pod/shop/b',
    ]);
  });

  it('leaves work under way unjudged, where a known time shows it to be young', () => {
    const [unsure, sure] = [guessed(world(deleting(0))), diagnose(world(deleting(0))).report];
    assert.deepEqual([verdictOf(unsure), told(unsure)], ['unknown', []]);
    assert.match(unsure.waiting[0]?.text ?? '', /has been deleting\. .*held by finalizer/);
    assert.deepEqual([verdictOf(sure), sure.waiting.length], ['healthy', 1]);
  });

  it('still proves that something is overdue', () => {
    const [finding] = guessed(world(deleting(600))).findings;
    assert.equal(finding?.severity, 'error');
    assert.match(finding.summary, /deleting for at least 10h/);
  });
});

describe('waiting', () => {
  const cordoned = (extras = {}) =>
    world(
      node('node-a', {
        spec: { unschedulable: true, taints: [{ key: 'node.kubernetes.io/unschedulable', timeAdded: ago(180) }] },
        ...extras,
      }),
      workload('shop/db'),
      budget('shop/db', 'db'),
    );

  it('names the budget that keeps a Pod on a cordoned node, from a dump and from a server', () => {
    for (const { report } of [diagnose(cordoned()), diagnoseByNeeds(cordoned()).diagnosis])
      assert.deepEqual(
        report.waiting.map(({ ref, on }) => [ref, ...on].map(labelOf)),
        [['Node/node-a', 'PodDisruptionBudget/shop/db', 'Pod/shop/db-abc-1']],
      );
  });

  it("does not vouch for a guest's node, whose drain is in another cluster", () => {
    const { report } = diagnose(cordoned({ annotations: { 'cluster.x-k8s.io/machine': 'm1' } }));
    assert.equal(verdictOf(report), 'unknown');
  });

  it('does not vouch for a long cordon beside a strict budget, which may be a drain by hand', () => {
    const { report } = diagnose(readCase(join(ROOT, 'test', 'unproven', 'hand-drained-node-held-by-budget')));
    assert.deepEqual([verdictOf(report), report.waiting[0]?.on[0]?.kind], ['unknown', 'PodDisruptionBudget']);
  });

  it('says what an object that is named waits on, in its first minute', () => {
    const [web, webPod] = workload('shop/web', { pod: { age: 1, ...waiting('ContainerCreating') } });
    const answer = diagnose(world(hosted().all, web, webPod)).answer(refOf(web));
    assert.deepEqual([answer?.finding, answer?.waiting?.on.map(labelOf)], [undefined, ['Pod/shop/web-abc-1']]);
  });
});

describe('absence', () => {
  const orphan = world(terminating('shop', 500, 'widgets.acme.io'), widget());

  it('offers to abandon a finalizer only once every workload was listed, as a last resort with its leaks', () => {
    const { report } = diagnoseByNeeds(orphan).diagnosis;
    assert.deepEqual(told(report), ['error controller-gone Widget/shop/w']);
    assert.deepEqual(
      offers(report).map(({ id, lastResort, leaks }) => [id, lastResort, Boolean(leaks)]),
      [['release-finalizer', true, true]],
    );
  });

  it('does not take a provider that watches another namespace for the controller of a deleting object', () => {
    const machine = make('cluster.x-k8s.io/v1beta1 Machine fleet/m', {
      deleted: 500,
      finalizers: ['machine.cluster.x-k8s.io'],
    });
    const stateWith = (watched: string) => {
      const core = provider('capi', 'cluster-api', { template: { args: [`--namespace=${watched}`] } });
      const { diagnosis } = diagnoseByNeeds(world(machine, core));
      return diagnosis.status(refOf(machine))!.finalizers[0]!.controller!.state;
    };
    assert.deepEqual(['fleet', '$(POD_NAMESPACE)', 'other'].map(stateWith), ['running', 'running', 'missing']);
  });

  for (const kind of ['Deployment', 'StatefulSet', 'DaemonSet'])
    it(`does not call a controller gone for a user who may not list every ${kind}`, () => {
      const isForbidden = (need) => need.kind?.kind === kind && !need.namespace;
      const { report } = diagnoseByNeeds(orphan, isForbidden).diagnosis;
      assert.deepEqual([alarmsOf(report)[0]?.code, offers(report)], ['cause-unknown', []]);
    });

  it('does not take some Deployments for all of them', () => {
    const { report } = diagnose(world(orphan.objects, workload('a/web'), workload('b/db')));
    assert.deepEqual([told(report), offers(report)], [['error finalizer-held Widget/shop/w'], []]);
  });

  it('says of a log that was not read only that', () => {
    const evidence = (...logs) =>
      diagnose(world(orphan.objects, workload('ops/acme-operator'), logs))
        .report.findings[0]?.evidence.map(({ text }) => text)
        .join();
    assert.match(evidence() ?? '', /its log could not be read/);
    assert.doesNotMatch(evidence(log('ops/acme-operator-abc-1', klog(1, 'Starting', 'I'))) ?? '', /could not be read/);
  });

  it('says that a controller went with its namespace only if one ran there', () => {
    const evidence = (...more) =>
      diagnoseByNeeds(world(orphan.objects, more))
        .diagnosis.report.findings[0]?.evidence.map(({ text }) => text)
        .join();
    assert.doesNotMatch(evidence() ?? '', /deleted with it/);
    const killed = warning(pod('shop/acme-operator-abc-1'), 'Killing', 'Stopping container', { type: 'Normal' });
    assert.match(evidence(killed) ?? '', /Pod acme-operator-abc-1 ran in Namespace shop, was deleted with it/);
  });

  it('never calls input fine in which nothing has a status', () => {
    const report = diagnose(
      world(make('v1 ConfigMap shop/a'), make('v1 Namespace shop', { status: { phase: 'Active' } })),
    ).report;
    assert.deepEqual([verdictOf(report), report.gaps[0]?.reason], ['unknown', 'nothing-judged']);
  });
});

describe('what has ended', () => {
  it('is catching up once the endpoint service that it waited for has gone, and is overdue if it never does', () => {
    const { world: stuck } = reportedCase('endpoint-service-active-connections');
    const mended = {
      ...stuck,
      objects: stuck.objects.filter((one) => one.kind !== 'AWSEndpointService' || !one.metadata.deletionTimestamp),
    };
    const { report } = diagnoseByNeeds(mended).diagnosis;
    assert.deepEqual(told(report), []);
    assert.match(report.waiting[0]?.text ?? '', /the endpoint service is gone, and its controller is catching up/);
    const later = diagnoseByNeeds({ ...mended, now: new Date(Date.parse(stuck.now) + 3_600_000).toISOString() })
      .diagnosis.report;
    assert.equal(alarmsOf(later).length, 1);
    assert.doesNotMatch(later.findings[0]?.summary ?? '', /awsendpointservice/i);
  });

  it('drops an error about a template that has been made again, but not about one that was there all along', () => {
    const scene = (age: number, laterError?: string) => {
      const template = make('infrastructure.cluster.x-k8s.io/v1beta2 AWSMachineTemplate fleet/t', { age });
      const set = make('cluster.x-k8s.io/v1beta2 MachineSet fleet/s', {
        spec: { template: { spec: { infrastructureRef: refTo(template) } } },
        conditions: [
          is(
            'ScalingUp=True ScalingUp',
            300,
            laterError ? 'Scaling up' : 'Scaling up is blocked because AWSMachineTemplate does not exist',
          ),
        ],
      });
      const error = 'AWSMachineTemplate.infrastructure.cluster.x-k8s.io "t" not found';
      return world(
        set,
        template,
        provider('capi', 'cluster-api'),
        log(
          'capi-system/capi-controller-manager-abc-1',
          ...failures(set, error, 8),
          ...(laterError ? failures(set, laterError, 1).slice(1) : []),
        ),
      );
    };
    const { report } = diagnoseByNeeds(scene(4)).diagnosis;
    assert.deepEqual(told(report), []);
    assert.match(report.waiting[0]?.text ?? '', /AWSMachineTemplate fleet\/t exists again/);
    assert.equal(alarmsOf(diagnose(scene(9000)).report).length, 1);
    // Its controller has noticed, and met something else.
    const { findings, waiting: waits } = diagnoseByNeeds(scene(4, 'failed to clone the template')).diagnosis.report;
    assert.deepEqual([findings.length, waits], [1, []]);
  });

  it('lets a later success clear the error of that very step, and of no other', () => {
    const codeAfter = (success: string) => {
      const held = widget();
      const keys = 'controller="widget" controllerKind="Widget" Widget="shop/w" namespace="shop" name="w"';
      const lines = [
        ...failures(held, 'failed to delete security group: DependencyViolation', 4),
        klog(1, `"${success}" ${keys}`, 'I'),
      ];
      return diagnose(world(held, workload('ops/acme-operator'), log('ops/acme-operator-abc-1', ...lines))).report
        .findings[0]?.code;
    };
    assert.equal(codeAfter('Deleted subnet'), 'dependency-in-use');
    assert.notEqual(codeAfter('Successfully deleted security group'), 'dependency-in-use');
  });
});

describe('a plainly broken object that the user handed over', () => {
  const broken = {
    IngressController: make('operator.openshift.io/v1 IngressController openshift-ingress-operator/default', {
      conditions: [
        is('Degraded=True DegradedConditions', 90),
        is('CanaryChecksSucceeding=False CanaryChecksRepetitiveFailures', 90, 'Canary route checks are failing'),
      ],
    }),
    Subscription: make('operators.coreos.com/v1alpha1 Subscription ops/a', {
      conditions: [
        is('CatalogSourcesUnhealthy=True UnhealthyCatalogSourceFound', 90, 'targeted catalogsource m/x missing'),
      ],
    }),
    'EKS control plane': make('controlplane.cluster.x-k8s.io/v1beta2 AWSManagedControlPlane fleet/a', {
      status: { ready: false },
      conditions: [is('EKSControlPlaneReady=False EKSControlPlaneReconciliationFailed Error', 90, 'it went wrong')],
    }),
    'kind with Ready=Unknown': make('acme.io/v1 Widget shop/w', { conditions: [is('Ready=Unknown', 90)] }),
    Pod: pod('shop/a', waiting('ImagePullBackOff')),
  };
  for (const [name, object] of Object.entries(broken))
    it(`is a finding: ${name}`, () => {
      assert.deepEqual(
        alarmsOf(diagnose(world(object)).report).map(({ cause }) => cause),
        [refOf(object)],
      );
    });

  it("counts a HostedCluster's conditions that no list has yet, by their names", () => {
    const isAlarm = (state: string) =>
      alarmsOf(
        diagnose(world(hosted({ cluster: { conditions: [is('Available=True'), is(state, 600, 'it is broken')] } }).all))
          .report,
      ).length > 0;
    const states = [
      'ValidMoonCredentials=False',
      'MoonLinkAvailable=False',
      'ValidMoonKey=Unknown',
      'ValidKubeVirtInfraNetworkMTU=False',
      'MoonEnabled=False',
    ];
    assert.deepEqual(states.map(isAlarm), [true, true, false, false, false]);
  });

  it("reads pausedUntil as Go's ParseBool does", () => {
    const isPaused = (pausedUntil: string) =>
      diagnose(world(hosted({ cluster: { spec: { pausedUntil } } }).all)).report.findings[0]?.code === 'paused';
    assert.deepEqual(['True', 'TRUE', 't', '1', 'False', 'tRUE', 'yes'].map(isPaused), [
      true,
      true,
      true,
      true,
      false,
      false,
      false,
    ]);
  });

  it('puts drains that have failed before a new node that is not ready', () => {
    const note = (values: object) =>
      Object.fromEntries(
        Object.entries(values).map(([key, value]) => [`machineconfiguration.openshift.io/${key}`, value]),
      );
    const undrained = ['a', 'b'].map((name) =>
      node(name, {
        annotations: note({
          currentConfig: 'rendered-worker-1',
          desiredConfig: 'rendered-worker-2',
          state: 'Degraded',
          reason: `failed to drain node: ${name} after 1 hour`,
        }),
      }),
    );
    const newcomer = node('c', {
      age: 100,
      annotations: note({ currentConfig: 'rendered-worker-2', desiredConfig: 'rendered-worker-2' }),
      conditions: [is('Ready=False KubeletNotReady', 100, 'starting')],
    });
    const pool = make('machineconfiguration.openshift.io/v1 MachineConfigPool worker', {
      conditions: [is('NodeDegraded=True', 60, '2 nodes are degraded')],
    });
    assert.equal(diagnose(world(pool, undrained, newcomer)).report.findings[0]?.code, 'drain-stalled');
  });

  it('gives a Machine that is named its own cause, where a neighbour heads the finding', () => {
    const failing = (name: string) =>
      make(`cluster.x-k8s.io/v1beta1 Machine fleet/${name}`, {
        spec: { clusterName: 'blue' },
        conditions: [is('Ready=False InstanceProvisionFailed Error', 90, 'VcpuLimitExceeded: too many')],
      });
    const diagnosis = diagnose(world(capi('AWS').cluster, failing('a'), failing('b')));
    assert.deepEqual(told(diagnosis.report), ['error quota-exceeded Machine/fleet/a']);
    assert.equal(diagnosis.answer(refOf(failing('b')))?.finding?.cause.name, 'b');
  });
});

describe('a name inside a message', () => {
  const names = [
    'adminuser',
    'in-use',
    'quota-exceeded',
    'throttling-test',
    'team/forbidden',
    'x509',
    'unauthorized',
    'panic',
  ];
  const places = [
    (name: string) => `User: arn:aws:iam::111122223333:user/${name} is not authorized to perform: ec2:RunInstances`,
    (name: string) => `secrets "${name}" is forbidden: the account cannot get it`,
    (name: string) => `GET https://api.example.com/v1/${name}: AccessDenied`,
  ];
  it('does not change its class', () => {
    for (const name of names)
      for (const place of places)
        assert.equal(new Classifier(PACKS).classify(place(name))?.code, 'permission-denied', place(name));
  });
});
