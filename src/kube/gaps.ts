import { messageOf } from '../model/error';
import { groupOf } from '../model/ref';
import type { Gap } from '../model/report';
import { shellCommand } from '../model/shell';
import type { KindSpec } from '../rules/pack';
import type { Connection } from './connection';
import type { Discovery } from './discovery';
import { hasStatus } from './errors';
import type { Feed } from './feed';
import { LostLog } from './log-feed';
import type { Scope } from './scope';
import { holdsTrouble, type PlannedScope } from './scope-plan';

export function scopeLabel({ resource, namespace, name }: Scope): string {
  const plural = resource.group ? `${resource.plural}.${resource.group}` : resource.plural;
  const where = namespace ? ` in namespace ${namespace}` : resource.namespaced ? ' in all namespaces' : '';
  return `${name ? `${resource.kind} ${name}` : plural}${where}`;
}

export function feedGap({ state, error }: Feed, scope: PlannedScope, { user, context }: Connection): Gap | undefined {
  if (state === 'loading' || state === 'current') return undefined;
  if (state === 'forbidden' && scope.ifForbidden === 'nothing') return undefined;
  const { resource, namespace, name } = scope;
  const what = `Cannot ${name ? 'read' : 'list'} ${scopeLabel(scope)}`;
  const hidesClusters = state === 'forbidden' ? scope.ifForbidden === 'hides-clusters' : holdsTrouble(resource);
  const about = { kind: resource.kind, namespace, hidesClusters };
  if (state === 'forbidden') {
    const narrower =
      scope.watched && resource.namespaced && !namespace ? ', or name a namespace that you may read' : '';
    const message = `${what}: forbidden for ${user} in context ${context}. Checks that read it are skipped. Ask for get, list and watch on ${resource.plural}${narrower}.`;
    return { reason: 'forbidden', message, ...about };
  }
  const effect = state === 'stale' ? 'What is shown of it may be out of date.' : 'Checks that read it are skipped.';
  const message = `${what}: ${messageOf(error).replace(/\.$/, '')}. ${effect}`;
  return { reason: state === 'stale' ? 'stale' : 'unavailable', message, ...about };
}

/** One for each registered API that does not answer. */
export function deadApiGaps(discovery: Discovery, kinds: readonly KindSpec[]): Gap[] {
  return discovery.unavailable.map((apiVersion) => {
    const group = groupOf(apiVersion);
    const service = `${apiVersion.slice(group.length + 1)}.${group}`;
    const message = `The API ${apiVersion} does not answer, so its objects are unknown. See why with: ${shellCommand('kubectl', 'describe', 'apiservice', service)}`;
    return {
      reason: 'unavailable',
      message,
      hidesClusters: kinds.some((kind) => kind.watched && kind.group === group),
    };
  });
}

export function logGap(error: unknown, namespace: string, pod: string, { user, context }: Connection): Gap {
  const forbidden = hasStatus(error, 403);
  const advice = error instanceof LostLog ? '' : ' Check that its node is up.';
  const message = forbidden
    ? `Cannot read logs in namespace ${namespace}: forbidden for ${user} in context ${context}. A cause that only a log holds is missed. Ask for get on pods/log.`
    : `Cannot read the log of Pod ${namespace}/${pod}: ${messageOf(error).replace(/\.$/, '')}.${advice}`;
  return { reason: forbidden ? 'forbidden' : 'unavailable', message, kind: 'Pod', namespace };
}
