import assert from 'node:assert/strict';
import { connect } from '../../../src/kube/connection';
import { openLive, type LiveOptions } from '../../../src/kube/live-source';
import type { Timing } from '../../../src/kube/timing';
import type { KubeObject } from '../../../src/model/object';
import type { Source } from '../../../src/model/source';
import { NAMESPACE, POD } from '../../../src/packs/kubernetes/kinds';
import type { ControlPlane } from '../../lab/control-plane';
import { eventually } from '../../lab/eventually';

const kind = (name: string, watched: boolean) => ({
  group: 'lab.test',
  apiVersion: 'lab.test/v1',
  kind: name,
  plural: `${name.toLowerCase()}s`,
  namespaced: true,
  watched,
});

export const WIDGET = { ...kind('Widget', true), isCluster: true };
export const GADGET = kind('Gadget', true);
export const PART = kind('Part', false);

/** Short pauses and long deadlines: nothing here makes a slow machine look like a fault. */
const BRISK: Partial<Timing> = {
  watch: 2000,
  watchGrace: 60_000,
  silence: 60_000,
  resume: 50,
  retry: 50,
  retryMax: 200,
  forbiddenMax: 300,
  probe: 30_000,
  discovery: 200,
  poll: 200,
  linger: 0,
  loginPause: 100,
  loginPauseMax: 200,
  outage: 120_000,
};

export function sample(
  { apiVersion, kind }: { apiVersion: string; kind: string },
  namespace: string,
  name: string,
  spec = {},
) {
  return { apiVersion, kind, metadata: { namespace, name }, spec };
}

/** Opens sources that are closed after each test of the enclosing suite. */
export function sourceOpener() {
  const closers: (() => void)[] = [];
  afterEach(() => closers.splice(0).forEach((close) => close()));
  return async (kubeconfig: string, options: Partial<LiveOptions> & { timing?: Partial<Timing> } = {}) => {
    const connection = await connect({ kubeconfig, timing: { ...BRISK, ...options.timing } });
    const source = openLive(connection, { kinds: [WIDGET, GADGET, NAMESPACE, POD], ...options });
    closers.push(() => (source.close(), connection.close()));
    await source.loaded;
    return source;
  };
}

/** Waits until the source says that it is current, and holds just what a fresh list gives. */
export function awaitInStep(source: Source, { api }: ControlPlane) {
  const versions = (objects: readonly KubeObject[]) =>
    objects
      .map(({ metadata }) => `${String(metadata.namespace)}/${metadata.name}@${String(metadata.resourceVersion)}`)
      .toSorted();
  return eventually(async () => {
    for (const each of [WIDGET, GADGET]) {
      const fresh = (await api.resourceOf(each)) ? await api.list(each) : [];
      assert.deepEqual(versions(source.snapshot.list(each)), versions(fresh));
      assert.equal(source.snapshot.coverage(each), 'complete');
    }
    assert.deepEqual(source.link(), { state: 'current' });
    assert.deepEqual(source.snapshot.gaps(), []);
  });
}
