import { textAt } from '../../../model/field';
import { annotationOf, isDeleting, type KubeObject } from '../../../model/object';
import { named } from '../../../rules/fault';
import type { Drainer, PackRemedies } from '../../../rules/remedies/remedy';
import { NODE } from '../../kubernetes/kinds';
import { MAPI_MACHINE } from '../kinds';

/** The operator cordons a node for its turn, and uncordons it itself. */
function updateOf(node: KubeObject): Drainer[] {
  const note = (key: string): string | undefined => annotationOf(node, `machineconfiguration.openshift.io/${key}`);
  const isHeld =
    note('currentConfig') !== note('desiredConfig') ||
    note('desiredDrain')?.startsWith('drain') ||
    (note('state') ?? 'Done') !== 'Done';
  return isHeld ? [{ object: node, node: node.metadata.name, text: 'the machine config operator is updating it' }] : [];
}

export const drains: PackRemedies['drains'] = {
  needs: () => [{ type: 'objects', kind: MAPI_MACHINE }],
  underWay: (snapshot) => [
    ...snapshot.list(NODE).flatMap(updateOf),
    ...snapshot.list(MAPI_MACHINE).flatMap((machine) => {
      const node = textAt(machine, 'status', 'nodeRef', 'name');
      return node && isDeleting(machine) ? { object: machine, node, text: `${named(machine)} is being deleted` } : [];
    }),
  ],
  unread(snapshot, node) {
    const [namespace, name] = annotationOf(node, 'machine.openshift.io/machine')?.split('/') ?? [];
    const isKnown =
      !name || snapshot.get(MAPI_MACHINE, namespace, name) || snapshot.coverage(MAPI_MACHINE, namespace) === 'complete';
    return isKnown ? [] : [`its Machine ${name}`];
  },
};
