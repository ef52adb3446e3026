import type { Diagnosis } from '../model/diagnosis';
import type { Driver, Observation } from '../model/driver';
import { textAt } from '../model/field';
import { deletingSince, refOf, type KubeObject } from '../model/object';
import type { Scope, Step } from '../model/plan';
import { refKey, refLabel, type Ref } from '../model/ref';
import type { Finding, NextStep } from '../model/report';
import { HOUR } from '../model/time';
import { deleteStep, goneStep } from '../rules/remedies/kube-steps';
import type { PlanConnection } from './plan-connection';
import { remedyCommand } from '../present/pasted-commands';
import type { Session } from '../model/session';

const FOLLOW_DELETION = 'follow-deletion';

export function deletionSteps(scope: Scope, cluster: KubeObject, going: readonly KubeObject[]): Step[] {
  const lines = [cluster, ...going].map((object) => {
    const instance = textAt(object, 'spec', 'providerID');
    return `- ${refLabel(refOf(object))}${instance ? ` (${instance})` : ''}`;
  });
  const deletion = {
    ...deleteStep(scope, cluster, 'Its controllers then delete all of these, and what they stand for in the cloud.'),
    diff: lines.join('\n'),
  };
  const wait = goneStep(
    scope,
    cluster,
    'If its controllers stall, the run stops and says why. No finalizer is forced.',
  );
  return [deletion, { ...wait, operation: FOLLOW_DELETION, after: [deletion.id], patience: HOUR }];
}

/** Why a deletion has stopped, if the diagnosis says that it has. Slow is not stuck. */
export function stallsOf(diagnosis: Diagnosis, cluster: Ref): Finding[] {
  const status = diagnosis.status(cluster);
  if (status?.phase !== 'Deleting' || (status.health !== 'stuck' && status.health !== 'failed')) return [];
  return diagnosis.report.findings.filter(
    (finding) => finding.severity !== 'info' && finding.cluster && refKey(finding.cluster) === refKey(cluster),
  );
}

export function waysOut(session: Session, stalls: readonly Finding[]): NextStep[] {
  return stalls.flatMap(({ remedies, nextSteps = [] }) => [
    ...remedies.map((offer) => ({
      text: `${offer.title} on ${refLabel(offer.target)}, then run the teardown again.`,
      command: remedyCommand(session, offer),
    })),
    ...nextSteps,
  ]);
}

function progressOf(diagnosis: Diagnosis, cluster: Ref): string | undefined {
  const { steps = [], note } = diagnosis.status(cluster) ?? {};
  const index = steps.findIndex(({ state }) => state === 'current');
  const step = steps[index];
  if (!step) return note;
  const waitsOn = step.waitsOn?.slice(0, 3).map(refLabel).join(', ');
  return `Step ${index + 1} of ${steps.length}: ${step.title}.${waitsOn ? ` Waiting for ${waitsOn}.` : ''}`;
}

/** Waits for a cluster's controllers, says which step they are at, and stops where they have. It never writes. */
export function followingDriver(live: Omit<PlanConnection, 'close'>): Driver {
  const { scope, operations } = live.driver;
  return {
    scope,
    operations: {
      [FOLLOW_DELETION]: {
        async observe(step, signal): Promise<Observation> {
          const observation = (await operations.gone?.observe(step, signal)) ?? { state: 'unknown' };
          if (observation.state !== 'present') return observation;
          const session = await live.watch();
          const site = session.site();
          const watched = site.source.snapshot.resolve(step.resource);
          if (!watched || !deletingSince(watched) || session.link().state !== 'current') return observation;
          const [stall] = stallsOf(site.diagnosis(), step.resource);
          const detail = stall?.summary ?? progressOf(site.diagnosis(), step.resource) ?? observation.detail;
          return { ...observation, detail, stalled: stall !== undefined };
        },
      },
    },
  };
}
