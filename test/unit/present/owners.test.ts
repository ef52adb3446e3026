import assert from 'node:assert/strict';
import { openSession } from '../../../src/app/open';
import { findingsText } from '../../../src/cli/findings-text';
import { Actions } from '../../../src/editor/why/markup';
import { whyBody } from '../../../src/editor/why/page';
import { reverterOf } from '../../../src/packs/openshift/remedies/proxy-owner';
import { markdownReport } from '../../../src/present/markdown';
import { clusterRows } from '../../../src/present/rows/cluster-rows';
import { findingRows } from '../../../src/present/rows/finding-rows';
import { findingView } from '../../../src/present/view/finding';
import { ownerText } from '../../../src/present/view/owner';
import { whyView } from '../../../src/present/why';
import { readCase } from '../../lab/case-files';
import { storeOf } from '../diagnosis/world';

const FLUX = { 'kustomize.toolkit.fluxcd.io/name': 'fleet', 'kustomize.toolkit.fluxcd.io/namespace': 'flux-system' };
const HELM = { 'meta.helm.sh/release-name': 'prod', 'meta.helm.sh/release-namespace': 'fleet' };
const trackedAs = (application: string) => ({
  'argocd.argoproj.io/tracking-id': `${application}:cluster.x-k8s.io/Cluster:fleet/prod`,
});

/** A stuck cluster whose every object has the marks, as if its controllers had copied them. */
async function openMarked(marks: { labels?: object; annotations?: object }, ...others: object[]) {
  const { objects, now } = readCase('aws-elastic-ip-quota');
  for (const { metadata } of objects)
    for (const key of ['labels', 'annotations']) metadata[key] = { ...metadata[key], ...marks[key] };
  const text = JSON.stringify({ apiVersion: 'v1', kind: 'List', items: [...objects, ...others] });
  const session = await openSession({ type: 'dump', paths: ['pasted'], text }, { now: Date.parse(now) });
  await session.settled;
  session.close();
  const finding = session.report().findings[0]!;
  return { session, finding, owners: findingView(session, finding).owners };
}

describe('the owner that applies a cluster', () => {
  it('is on every surface, once', async () => {
    const { session, finding, owners } = await openMarked({ labels: FLUX });
    const label = 'Flux Kustomization flux-system/fleet';
    assert.deepEqual(owners.map(ownerText), [`${label} applies Cluster ${finding.cluster!.name}`]);
    const chain = findingRows(session)[0]!.children!().find(({ key }) => key === 'chain')!;
    for (const text of [
      findingsText(session, session.report()).join('\n'),
      findingsText(session, session.report(), { verbose: true }).join('\n'),
      markdownReport(session, session.report()),
      whyBody(whyView(session, finding), new Actions()).source,
      chain.children!()[0]!.label,
      clusterRows(session)[0]!.children!()[0]!.label,
    ])
      assert.ok(text.includes(label), text);
  });

  it('is what drives Helm, or else the release', async () => {
    const labelsOf = async (annotations: object) =>
      (await openMarked({ annotations })).owners.map(({ label }) => label);
    assert.deepEqual(await labelsOf(HELM), ['Helm release fleet/prod']);
    assert.equal((await labelsOf({ ...HELM, ...trackedAs('team_prod') })).at(-1), 'Argo CD Application team/prod');
    assert.deepEqual(await labelsOf({}), []);
  });

  it('opens where it was read', async () => {
    const application = { apiVersion: 'argoproj.io/v1alpha1', kind: 'Application' };
    const metadata = { namespace: 'argocd', name: 'prod' };
    const { owners } = await openMarked({ annotations: trackedAs('prod') }, { ...application, metadata });
    assert.deepEqual(
      owners.map(({ label, ref }) => [label, ref?.kind]),
      [['Argo CD Application argocd/prod', 'Application']],
    );
  });

  it("is named as what will revert a Deployment's proxy", () => {
    const reverterWith = (metadata: object) =>
      reverterOf(storeOf({ objects: [], logs: [], now: '' }), {
        apiVersion: 'apps/v1',
        kind: 'Deployment',
        metadata: { namespace: 'capa-system', name: 'capa', ...metadata },
      })?.name;
    const work = { apiVersion: 'work.open-cluster-management.io/v1', kind: 'AppliedManifestWork', name: 'capa' };
    assert.deepEqual(
      [{ labels: { 'helm.toolkit.fluxcd.io/name': 'capa' } }, { ownerReferences: [work] }, {}].map(reverterWith),
      ['Flux (capa)', 'a ManifestWork on the hub', undefined],
    );
  });
});
