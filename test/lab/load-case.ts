import assert from 'node:assert/strict';
import { readCase, type CaseFiles } from './case-files';
import type { ControlPlane } from './control-plane';
import { awaitServed, installCrds } from './crds';
import { etcdKey } from './etcd';
import { eventually } from './eventually';

const KEPT_FROM_THE_CASE = ['creationTimestamp', 'deletionTimestamp', 'deletionGracePeriodSeconds', 'generation'];
const SERVER_SET = ['uid', 'resourceVersion', 'managedFields', 'selfLink', ...KEPT_FROM_THE_CASE];
const isCrd = (object: any) => object.kind === 'CustomResourceDefinition';

function ownersFirst(objects: any[]) {
  const byUid = new Map(objects.map((object) => [object.metadata.uid, object]));
  const depth = (object: any, steps = 0): number => {
    const owners: any[] = (object.metadata.ownerReferences ?? []).flatMap(({ uid }: any) => byUid.get(uid) ?? []);
    return steps > 20 ? 0 : 1 + Math.max(0, ...owners.map((owner) => depth(owner, steps + 1)));
  };
  // Events name other objects, and a dead webhook refuses whatever comes after it.
  const rank = (object: any) =>
    object.kind === 'Namespace'
      ? 0
      : object.kind === 'Event'
        ? 98
        : object.kind.endsWith('WebhookConfiguration')
          ? 99
          : depth(object);
  return objects.toSorted((a, b) => rank(a) - rank(b));
}

/** Binds each Pod that has a log to a Node, and leads every Node of the case to the lab's kubelet. */
function withNodes({ objects, logs }: CaseFiles, { kubelet }: ControlPlane) {
  const all = structuredClone(objects);
  for (const pod of all.filter(
    ({ kind, metadata }) => kind === 'Pod' && logs.some((log) => log.pod === metadata.name),
  )) {
    const name = (pod.spec.nodeName ??= 'lab-node');
    if (all.some(({ kind, metadata }) => kind === 'Node' && metadata.name === name)) continue;
    const conditions = [{ type: 'Ready', status: 'True', reason: 'KubeletReady' }];
    all.push({ apiVersion: 'v1', kind: 'Node', metadata: { name }, status: { conditions } });
  }
  for (const node of all.filter(({ kind }) => kind === 'Node')) {
    const addresses = [...kubelet.nodeStatus.addresses, ...(node.status?.addresses ?? [])];
    node.status = { ...node.status, ...kubelet.nodeStatus, addresses };
  }
  return all;
}

function bodyOf(object: any, uids: Map<string, string>) {
  const body = structuredClone(object);
  for (const field of SERVER_SET) delete body.metadata[field];
  for (const reference of [...(body.metadata.ownerReferences ?? []), body.involvedObject ?? {}])
    if (uids.has(reference.uid)) reference.uid = uids.get(reference.uid);
  if (body.kind === 'Service' && body.spec?.clusterIP !== 'None') {
    delete body.spec?.clusterIP;
    delete body.spec?.clusterIPs;
  }
  return body;
}

async function installKinds({ api }: ControlPlane, objects: any[]) {
  const kinds = new Map<string, any>();
  for (const { apiVersion, kind, metadata } of objects)
    kinds.set(`${apiVersion} ${kind}`, { apiVersion, kind, namespaced: Boolean(metadata.namespace) });
  const crds = objects.filter(isCrd);
  for (const crd of crds) await api.apply({ ...bodyOf(crd, new Map()), status: undefined });
  const brought = ({ kind }: any) => crds.some((crd) => crd.spec.names.kind === kind);
  await awaitServed(api, [...kinds.values()].filter(brought));
  await installCrds(api, [...kinds.values()]);
}

/**
 * Puts objects and logs on the server. The API validates each object and its status; then the times, generation and
 * deletion, which the API would set by itself, are written to etcd. An object that is already there stays as it is.
 */
export async function loadObjects(plane: ControlPlane, files: Pick<CaseFiles, 'objects'> & Partial<CaseFiles>) {
  const { api, etcd, kubelet } = plane;
  const objects = ownersFirst(withNodes({ logs: [], now: '', ...files }, plane));
  for (const log of files.logs ?? []) kubelet.setLog(log, log.text);
  await installKinds(plane, objects);
  const declared = new Set(objects.filter(({ kind }) => kind === 'Namespace').map(({ metadata }) => metadata.name));
  for (const namespace of new Set(objects.map(({ metadata }) => metadata.namespace)))
    if (namespace && !declared.has(namespace)) await api.ensureNamespace(namespace);

  const uids = new Map<string, string>();
  const stored: [string, any][] = [];
  for (const object of objects) {
    const path = await api.pathOf(object);
    const { plural, hasStatus } = (await api.resourceOf(object))!;
    let live = await api.get(path);
    if (!live || isCrd(object)) {
      const body = bodyOf(object, uids);
      const isCustom = !/^([a-z]+\/|[a-z.]+\.k8s\.io\/)?v\w+$/.test(object.apiVersion);
      live ??= await (isCustom
        ? api.apply(body)
        : api.must('POST', `${await api.collectionOf(body)}?fieldValidation=Strict`, body));
      if (hasStatus && object.status && !isCrd(object) && object.kind !== 'Namespace') {
        const patch = [{ op: 'add', path: '/status', value: object.status }];
        live = await api.must('PATCH', `${path}/status?fieldValidation=Strict`, patch, 'application/json-patch+json');
      }
      if (object.kind === 'Namespace') live.status = object.status ?? live.status;
      for (const field of KEPT_FROM_THE_CASE) live.metadata[field] = object.metadata[field] ?? live.metadata[field];
      delete live.metadata.resourceVersion;
      stored.push([etcdKey(live, plural), live]);
    }
    if (object.metadata.uid) uids.set(object.metadata.uid, live.metadata.uid);
  }
  await etcd.put(stored);
  for (const [, { apiVersion, kind, metadata }] of new Map(stored.map((entry) => [entry[1].kind, entry])).values()) {
    const cached = `${await api.pathOf({ apiVersion, kind, metadata })}?resourceVersion=0`;
    await eventually(async () =>
      assert.equal(
        (await api.get(cached))?.metadata.creationTimestamp ?? metadata.creationTimestamp,
        metadata.creationTimestamp,
      ),
    );
  }
}

/**
 * Loads a case of a pack, with every time in it moved so that the case is happening now. With `keepTimes` they
 * stay as written. Either way, the `now` that is returned is the `--now` to judge it by.
 */
export async function loadCase(plane: ControlPlane, name: string, { keepTimes = false } = {}) {
  const files = readCase(name, keepTimes ? undefined : Date.now());
  await loadObjects(plane, files);
  return files;
}
