import assert from 'node:assert/strict';
import { openSession } from '../../../src/app/open';
import { CASE_NAMES, reportedCase, snapshotFolder, type ReportedCase } from './reported';
import { alarmsOf, assertAnswer, diagnose, diagnoseByNeeds, labelOf } from './world';

/** Names that upstream fixes, which no user can change. */
const UPSTREAM =
  /^(?:(?:cluster|version|default|master|worker|operator|hypershift|local-cluster|etcd|kube|openshift|machine|control-plane|cluster-api|hive|capi|ignition|open-cluster|ingress|network|dns|console)(?:$|-))/;

/** Gives every name that a user chose another spelling, wherever it occurs. */
function renamed({ name, world, causes, mentions }: ReportedCase): ReportedCase {
  const names = world.objects.flatMap(({ kind, metadata }) =>
    kind === 'Event' || /Definition|APIService/.test(kind) ? [] : [metadata.name, metadata.namespace ?? []].flat(),
  );
  const fixed = JSON.stringify(
    world.objects.map((object) => [
      object.apiVersion,
      object.kind.toLowerCase(),
      object.metadata.finalizers,
      keysOf(object),
    ]),
  );
  const stems = [
    ...new Set(names.filter((word) => !UPSTREAM.test(word)).map((word): string => word.split(/[-.]/)[0])),
  ].filter((stem) => stem.length > 2 && !fixed.includes(stem));
  const pattern = new RegExp(`(?<![A-Za-z\\d])(?:${stems.join('|') || '(?!)'})(?![A-Za-z\\d])`, 'g');
  const rename = (value: unknown) =>
    JSON.parse(JSON.stringify(value ?? null).replace(pattern, (stem) => `zq${stem.split('').toReversed().join('')}`)) ??
    undefined;
  return { name, world: rename(world), causes: rename(causes), mentions: rename(mentions) };
}

function keysOf(value: unknown): string[] {
  return typeof value === 'object' && value
    ? Object.entries(value).flatMap(([key, child]) => [key.replace(/.*\//, ''), ...keysOf(child)])
    : [];
}

describe('the reported cases', () => {
  for (const name of CASE_NAMES) {
    it(`gets ${name} right from its dump`, async () => {
      const expected = reportedCase(name);
      const session = await openSession(
        { type: 'dump', paths: [snapshotFolder(name)] },
        { now: Date.parse(expected.world.now) },
      );
      await session.settled;
      assertAnswer(session.report(), expected);
      session.close();
    });

    it(`gets ${name} right with its objects renamed and its times shifted`, () => {
      const other = renamed(reportedCase(name, Date.parse('2031-01-01T00:07:00Z')));
      assertAnswer(diagnose(other.world).report, other);
    });

    it(`gets ${name} right reading only what it asks for, and never asks for all Pods, Events or Secrets`, () => {
      const expected = reportedCase(name);
      const { diagnosis, asked, rounds } = diagnoseByNeeds(expected.world);
      assertAnswer(diagnosis.report, expected);
      assert.ok(rounds <= 12, `${rounds} rounds`);
      const sweeping = asked.filter(
        (need) =>
          need.type === 'objects' &&
          !need.having &&
          (need.kind.kind === 'Secret' ? !need.name : /^(?:Pod|Event)$/.test(need.kind.kind) && !need.namespace),
      );
      assert.deepEqual(sweeping, []);
    });
  }

  it('gives one finding for each of many failures in one snapshot', () => {
    const cases = [
      'acm-hosted-detach-addon-waits',
      'admission-webhook-blocks-namespace',
      'apiservice-left-after-uninstall',
      'aws-elastic-ip-quota',
      'aws-security-group-dependency',
      'control-plane-provider-oomkilled',
      'curator-posthook-missed',
      'drain-unreachable-node-budget',
      'endpoint-service-active-connections',
      'hcp-aws-create-no-api-server',
      'hcp-kubevirt-create-no-vms',
      'hive-deprovision-runs-for-hours',
      'ocp-upgrade-cluster-api-degraded',
      'openstack-cloud-secret-gone',
      'operator-deleted-with-namespace',
      'healthy-capi-v1beta2',
      'healthy-hosted-installing',
    ].map((name) => reportedCase(name, Date.parse('2027-06-01T12:00:00Z')));
    const world = {
      now: '2027-06-01T12:00:00Z',
      objects: cases.flatMap((one) => one.world.objects),
      logs: cases.flatMap((one) => one.world.logs),
    };
    const blamed = alarmsOf(diagnose(world).report).map(
      ({ cause }) => cases.find(({ causes }) => causes?.includes(labelOf(cause)))?.name ?? labelOf(cause),
    );
    assert.deepEqual(
      blamed.toSorted(),
      cases.filter(({ causes }) => causes).map(({ name }) => name),
    );
  });
});
