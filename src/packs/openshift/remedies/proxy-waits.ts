import { conditionOf } from '../../../model/condition';
import type { Observation } from '../../../model/driver';
import { at, fieldsAt, listAt, numberAt, textAt, timeAt } from '../../../model/field';
import { createdAt, deletingSince, labelOf, namespaceOf, uidOf, type KubeObject } from '../../../model/object';
import { plainLine } from '../../../text/plain-text';
import type { Snapshot } from '../../../model/snapshot';
import type { Need } from '../../../model/source';
import { writersOf } from '../../../model/writers';
import { EVENT, POD } from '../../kubernetes/kinds';
import { PROXY } from '../kinds';
import { isInline, ownSecretOf, proxyVariables } from './proxy-changes';
import { observeMissing, needOf, type Wait } from '../../../rules/remedies/context';

const NO_WAY_OUT =
  /dial tcp|proxyconnect|x509: certificate signed by unknown|Proxy Authentication Required|": (?:Forbidden|Service Unavailable)/;
const PROXY_NEED: Need = { type: 'objects', kind: PROXY, name: 'cluster' };

function hasProxy(snapshot: Snapshot, deployment: KubeObject, podSpec: unknown): boolean {
  const proxy = snapshot.get(PROXY, undefined, 'cluster');
  return (
    proxy !== undefined &&
    proxyVariables(podSpec, deployment, proxy).every(
      (variable) => isInline(variable) || ownSecretOf(variable, deployment),
    )
  );
}

function podsWithProxy(snapshot: Snapshot, deployment: KubeObject): KubeObject[] {
  const selector = Object.entries(fieldsAt(deployment, 'spec', 'selector', 'matchLabels'));
  return snapshot
    .list(POD, namespaceOf(deployment))
    .filter((pod) => selector.every(([key, value]) => labelOf(pod, key) === value) && deletingSince(pod) === undefined)
    .filter((pod) => hasProxy(snapshot, deployment, at(pod, 'spec')));
}

function rolloutLeft(deployment: KubeObject): string | undefined {
  const status = (field: string): number => numberAt(deployment, 'status', field) ?? 0;
  const wanted = numberAt(deployment, 'spec', 'replicas') ?? 1;
  if (wanted === 0) return 'It is scaled to zero.';
  if (status('observedGeneration') < (numberAt(deployment.metadata, 'generation') ?? 0))
    return 'Its rollout has not begun.';
  const isDone =
    status('updatedReplicas') >= wanted &&
    status('availableReplicas') >= wanted &&
    status('replicas') <= status('updatedReplicas');
  return isDone ? undefined : 'Its new Pods are not all available yet.';
}

function judgeErrors(deployment: KubeObject, snapshot: Snapshot): Observation {
  const left = rolloutLeft(deployment);
  if (left)
    return {
      state: 'absent',
      detail: left,
      hopeless:
        conditionOf(deployment, 'Progressing')?.reason === 'ProgressDeadlineExceeded' && !left.includes('not begun'),
    };
  const namespace = namespaceOf(deployment) ?? '';
  const pods = podsWithProxy(snapshot, deployment);
  const logs = pods.flatMap((pod) => snapshot.logs(namespace, pod.metadata.name));
  const progressing = listAt(deployment, 'status', 'conditions').find(
    (condition) => textAt(condition, 'type') === 'Progressing',
  );
  const rolledOut = Math.max(
    timeAt(progressing, 'lastUpdateTime') ?? 0,
    ...pods.map((pod) => createdAt(pod) ?? 0),
    ...writersOf(deployment).map((writer) => timeAt(writer, 'time') ?? 0),
  );
  const said =
    logs.length > 0
      ? logs.flatMap(({ records }) => records.map(({ error, message }) => error ?? message))
      : snapshot
          .list(EVENT, namespace)
          .flatMap((event) =>
            (timeAt(event, 'lastTimestamp') ?? 0) > rolledOut ? (textAt(event, 'message') ?? []) : [],
          );
  const error = said.findLast((text) => NO_WAY_OUT.test(text));
  if (error)
    return { state: 'absent', hopeless: true, detail: `With the proxy set, it still fails: ${plainLine(error, 400)}` };
  return {
    state: 'present',
    detail:
      logs.length > 0
        ? 'The log of its new Pods shows no connection error.'
        : 'No new Event shows a connection error. Its log could not be read, so check that too.',
  };
}

function whileProxyLasts(judge: (deployment: KubeObject, snapshot: Snapshot) => Observation): Wait['judge'] {
  return (step, snapshot) => {
    const deployment = snapshot.resolve(step.resource);
    if (!deployment || uidOf(deployment) !== textAt(step.args, 'uid')) return observeMissing(step, snapshot);
    if (!snapshot.get(PROXY, undefined, 'cluster')) return { state: 'unknown', detail: 'The Proxy cannot be read.' };
    if (hasProxy(snapshot, deployment, at(deployment, 'spec', 'template', 'spec'))) return judge(deployment, snapshot);
    return { state: 'absent', hopeless: true, detail: 'The patch was reverted.' };
  };
}

export const PROXY_WAITS = {
  'proxy-kept': {
    needs: ({ resource }) => [needOf(resource), PROXY_NEED],
    judge: whileProxyLasts(() => ({ state: 'present' })),
  },
  'errors-stopped': {
    needs({ resource }, snapshot) {
      const { namespace = '' } = resource;
      const deployment = snapshot.resolve(resource);
      // Pods that were read before the rollout was seen to end may be the old ones.
      if (!deployment || rolloutLeft(deployment)) return [needOf(resource), PROXY_NEED];
      return [
        ...[POD, EVENT].map((kind): Need => ({ type: 'objects', kind, namespace })),
        ...podsWithProxy(snapshot, deployment).map((pod): Need => ({
          type: 'logs',
          namespace,
          pod: pod.metadata.name,
        })),
      ];
    },
    judge: whileProxyLasts(judgeErrors),
  },
} satisfies Record<string, Wait>;
