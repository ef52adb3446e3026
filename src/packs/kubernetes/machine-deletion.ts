// Cluster API and OpenShift's Machine API delete a Machine in the same steps, under other names.
import type { KubeObject } from '../../model/object';
import { named, observed, type Fault, type LinkOrFault } from '../../rules/fault';
import type { Controller, Inquiry } from '../../rules/inquiry';
import { controllerCauses, guessController, tellingWords } from './controllers';

export interface Hook {
  stage: 'pre-drain' | 'pre-terminate';
  name: string;
  owner: string | undefined;
  field: (string | number)[];
  /** How it is written on the Machine. */
  setting: string;
}

function ownerOf(
  { name, owner }: Pick<Hook, 'name' | 'owner'>,
  machine: KubeObject,
  inquiry: Inquiry,
): Controller | undefined {
  const words = [owner ?? '', name].flatMap((text) =>
    tellingWords(text.replace(/^clusteroperator\/|[-_](?:controller|operator)(?:-manager)?$/g, '')),
  );
  return guessController(words, machine, inquiry);
}

/** A hook is routine while its owner runs. */
export function hooksBeforeDelete(machine: KubeObject, hooks: readonly Hook[], inquiry: Inquiry): LinkOrFault[] {
  const orphaned = hooks.filter((hook) => ownerOf(hook, machine, inquiry)?.state !== 'running');
  return hookCauses(machine, orphaned, inquiry).map((lead) =>
    'code' in lead && lead.code === 'hook-pending'
      ? {
          ...lead,
          severity: 'warning',
          text: `${named(machine)} has a lifecycle hook with no timeout, and no running controller was found for it`,
        }
      : lead,
  );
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
    const controller = ownerOf({ name, owner }, machine, inquiry);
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
