import { execFile } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { ControlPlane } from './control-plane';
import { installCrds } from './crds';
import { etcdKey } from './etcd';
import { requireTool, scratchDir } from './process';

/** Prints objects with the real clients. They go straight into etcd, since nothing but reads will meet them. */
export function printerOn({ api, etcd, kubeconfig }: ControlPlane) {
  const home = scratchDir('home');
  const list = join(home, 'objects.json');
  let keys: string[] = [];

  return {
    async serve(objects: any[]) {
      const kinds = new Map<string, any>();
      for (const { apiVersion, kind, metadata } of objects)
        kinds.set(`${apiVersion} ${kind}`, { apiVersion, kind, namespaced: Boolean(metadata.namespace) });
      await installCrds(api, [...kinds.values()]);
    },
    /** In place of the last ones. */
    async hold(objects: any[]) {
      const entries: [string, object][] = [];
      for (const object of objects) {
        // The API gives every deletion a grace period, and kubectl crashes without one.
        const grace = object.metadata.deletionTimestamp && { deletionGracePeriodSeconds: 0 };
        const metadata = { uid: randomUUID(), ...grace, ...object.metadata, resourceVersion: undefined };
        // A kubelet dates each Pod that it takes up, and never before the Pod was made.
        const startTime = [metadata.creationTimestamp, object.status?.startTime]
          .filter(Boolean)
          .map(String)
          .toSorted()
          .at(-1);
        const isTakenUp = object.kind === 'Pod' && object.status?.containerStatuses;
        const status = isTakenUp ? { ...object.status, startTime } : object.status;
        entries.push([etcdKey(object, (await api.resourceOf(object))!.plural), { ...object, metadata, status }]);
      }
      await etcd.delete(keys);
      await etcd.put([...new Map(entries)]);
      keys = [...new Set(entries.map(([key]) => key))];
      const items = objects
        .filter(({ kind }) => kind !== 'Event')
        .map(({ apiVersion, kind, metadata: { name, namespace } }) => ({
          apiVersion,
          kind,
          metadata: { name, namespace },
        }));
      writeFileSync(list, JSON.stringify({ apiVersion: 'v1', kind: 'List', items }));
    },
    /** The flags that name all that is held. */
    held: ['-f', list],
    /** As a terminal shows it, errors too. */
    run(program: 'kubectl' | 'oc', ...args: string[]) {
      const options = { env: { KUBECONFIG: kubeconfig, HOME: home, TZ: 'Asia/Kolkata' }, maxBuffer: 1e8 };
      return new Promise<string>((resolve) =>
        execFile(requireTool(program), args, options, (_, stdout, stderr) =>
          resolve(`$ ${program} ${args.join(' ')}\n${stdout}${stderr}`),
        ),
      );
    },
  };
}
