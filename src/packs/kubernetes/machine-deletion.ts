// Cluster API and OpenShift's Machine API delete a Machine in the same steps, under other names.
import type { KubeObject } from '../../model/object';
import { named, observed, type Fault, type LinkOrFault } from '../../rules/fault';
import type { Inquiry } from '../../rules/inquiry';
import { controllerCauses, guessController, tellingWords } from './controllers';

export interface Hook {
  stage: 'pre-drain' | 'pre-terminate';
  name: string;
  owner: string | undefined;
  field: (string | number)[];
  /** How it is written on the Machine. */
  setting: string;
}

export function hookCauses(
  machine: KubeObject,
  hooks: readonly Hook[],
  inquiry: Inquiry,
  settlesIn?: number,
): LinkOrFault[] {
  return hooks.flatMap(({ stage, name, owner, field, setting }) => {
    const by = owner ? ` (owner ${owner})` : '';
    const fault: Fault = {
      code: 'hook-pending',
      cause: machine,
      basis: 'specific',
      settlesIn,
      text: `${named(machine)} waits for its ${stage} lifecycle hook ${name}${by}, which has no timeout and has not been removed`,
      evidence: [observed(machine, `${named(machine)} has ${setting}`, ...field)],
      key: `hook-pending/${name}`,
      nextSteps: [
        {
          text: `Find out why ${owner ?? 'its owner'} has not finished. Remove the hook only if what it guards is done or no longer matters.`,
        },
      ],
    };
    const words = [owner ?? '', name].flatMap((text) =>
      tellingWords(text.replace(/^clusteroperator\/|[-_](?:controller|operator)(?:-manager)?$/g, '')),
    );
    const controller = guessController(words, machine, inquiry);
    return [fault, ...(controller ? controllerCauses(controller, `which owns hook ${name}`, inquiry) : [])];
  });
}

export function neverJoined(machine: KubeObject): Fault {
  const text = `${named(machine)} has an instance, but no Node has joined the cluster from it`;
  return {
    code: 'node-never-joined',
    cause: machine,
    basis: 'hint',
    unlessWaiting: true,
    text,
    evidence: [observed(machine, `${named(machine)} has a providerID and no status.nodeRef`, 'status')],
    notChecked: ["The instance's console and its kubelet's log"],
  };
}
