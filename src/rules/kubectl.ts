import { namespaceOf, type KubeObject } from '../model/object';
import { groupKindOf, kindKey } from '../model/ref';
import { shellCommand } from '../model/shell';

/** A command on one object, safe to paste. */
export function kubectl(verb: string, object: KubeObject, ...rest: string[]): string {
  const namespace = namespaceOf(object);
  const target = `${kindKey(groupKindOf(object)).toLowerCase()}/${object.metadata.name}`;
  return shellCommand('kubectl', ...verb.split(' '), target, ...(namespace ? ['-n', namespace] : []), ...rest);
}

export function kubectlPatch(object: KubeObject, patch: object): string {
  return kubectl('patch', object, '--type=merge', '-p', JSON.stringify(patch));
}
