// Cluster API and OpenShift's Machine API delete a Machine in the same steps, under other names.
import type { Inquiry } from '../../rules/inquiry';
import { named, observed, WEIGHT, type Fault, type Lead } from '../../rules/fault';
import type { KubeObject } from '../../model/object';
import { MINUTE } from '../../model/time';
import { controllerLeads, guessController, tellingWords } from './controllers';

export interface Hook {
  stage: 'pre-drain' | 'pre-terminate';
  name: string;
  owner: string | undefined;
  field: (string | number)[];
  /** How it is written on the Machine. */
  setting: string;
}

export function hookLeads(
  machine: KubeObject,
  hooks: readonly Hook[],
  inquiry: Inquiry,
  settlesIn = 25 * MINUTE,
): Lead[] {
  return hooks.flatMap(({ stage, name, owner, field, setting }) => {
    const by = owner ? ` (owner ${owner})` : '';
    const fault: Fault = {
      code: 'hook-pending',
      cause: machine,
      weight: WEIGHT.likely + 3,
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
    return [fault, ...(controller ? controllerLeads(controller, `which owns hook ${name}`, inquiry) : [])];
  });
}

export function neverJoined(machine: KubeObject): Fault {
  const text = `${named(machine)} has an instance, but no Node has joined the cluster from it`;
  return {
    code: 'node-never-joined',
    cause: machine,
    weight: WEIGHT.weak + 2,
    settlesIn: 20 * MINUTE,
    lastResort: true,
    text,
    evidence: [observed(machine, `${named(machine)} has a providerID and no status.nodeRef`, 'status')],
    notChecked: ["The instance's console and its kubelet's log"],
    nextSteps: [
      {
        text: "Read the instance's console log. Check that it can reach the API server, and that the cloud controller gave its Node a providerID.",
      },
    ],
  };
}
