import { textAt } from '../../model/field';
import type { KubeObject } from '../../model/object';
import type { Ref } from '../../model/ref';

export const cloudRefs = (cloud: string, kind: string, ...ids: (string | undefined)[]): Ref[] =>
  ids.flatMap((name) => (name ? [{ apiVersion: cloud, kind, name }] : []));

export function instanceOf(machine: KubeObject): Ref[] {
  const id = textAt(machine, 'spec', 'providerID');
  const instance = textAt(machine, 'spec', 'instanceID') ?? (id?.startsWith('aws:') ? id.split('/').at(-1) : undefined);
  return instance ? cloudRefs('aws', 'Instance', instance) : cloudRefs('cloud', 'Instance', id);
}
