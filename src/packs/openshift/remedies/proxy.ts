import { at, textAt } from '../../../model/field';
import { labelOf, refOf, type KubeObject } from '../../../model/object';
import type { Plan, Step } from '../../../model/plan';
import { isKind, refLabel, type Ref } from '../../../model/ref';
import type { Snapshot } from '../../../model/snapshot';
import type { Need } from '../../../model/source';
import { SECOND } from '../../../model/time';
import { CONFIG_MAP, DEPLOYMENT, SECRET } from '../../kubernetes/kinds';
import { CLUSTER_VERSION, PROXY } from '../kinds';
import { createStep, inSequence, patchStep, stepOn } from '../../../rules/remedies/kube-steps';
import {
  bundleNameOf,
  isInline,
  ownSecretOf,
  proxyVariables,
  trustChanges,
  variableChange,
  type ProxyVariable,
} from './proxy-changes';
import { reverterOf } from './proxy-owner';
import { holdsCredentials, secretOf, secretStep, VARIABLES } from './proxy-secret';
import { mergePlans, needOf, offersOn, planIn, type RemedyContext } from '../../../rules/remedies/context';
import type { Remedy } from '../../../rules/remedies/remedy';
import { PROXY_WAITS } from './proxy-waits';

const TITLE = 'Apply Proxy';

/** Most Pods need no proxy, so for a cluster only those that the diagnosis blames are changed. */
function deploymentsOf(context: RemedyContext): Ref[] {
  const refs = isKind(context.target, DEPLOYMENT)
    ? [context.target]
    : offersOn(context, 'apply-proxy').map(({ target }) => target);
  return refs.filter((ref) => isKind(ref, DEPLOYMENT));
}

function secretNeeds(snapshot: Snapshot, ref: Ref): Need[] {
  const [deployment, proxy] = [snapshot.resolve(ref), snapshot.get(PROXY, undefined, 'cluster')];
  const isSecret = Object.values(VARIABLES).some((field) => holdsCredentials(textAt(proxy, 'status', field) ?? ''));
  return deployment && proxy && isSecret ? [needOf(secretOf(deployment, proxy))] : [];
}

function proxyNeeds(context: RemedyContext): Need[] {
  return [
    { type: 'objects', kind: PROXY, name: 'cluster' },
    { type: 'objects', kind: CLUSTER_VERSION, name: 'version' },
    ...deploymentsOf(context).flatMap((ref): Need[] => [
      needOf(ref),
      { type: 'objects', kind: DEPLOYMENT, namespace: ref.namespace },
      { type: 'objects', kind: CONFIG_MAP, namespace: ref.namespace, name: bundleNameOf(ref) },
      ...secretNeeds(context.snapshot, ref),
    ]),
  ];
}

function checks({ scope, grace }: RemedyContext, deployment: KubeObject): [Step, Step] {
  const wait = (operation: string): Omit<Step, 'description' | 'reason'> => ({
    ...stepOn(scope, deployment, operation),
    operation,
    goal: 'present',
  });
  const label = refLabel(refOf(deployment));
  return [
    {
      ...wait('proxy-kept'),
      description: `Check that ${label} keeps the patch`,
      reason: 'An operator that owns it may write it back.',
      hold: grace,
      patience: 30 * SECOND,
    },
    {
      ...wait('errors-stopped'),
      description: 'Check that it rolls out, and that the error stops',
      reason: 'The proxy may refuse it too.',
      hold: 4 * grace,
      patience: 120 * SECOND,
    },
  ];
}

/** What the variables that hold credentials take beside the patch: their Secret, and a word on the copies that stay. */
function planCredentials(
  { snapshot, scope }: RemedyContext,
  deployment: KubeObject,
  proxy: KubeObject,
  variables: readonly ProxyVariable[],
): Pick<Plan, 'steps' | 'kept' | 'warnings'> {
  const secret = secretOf(deployment, proxy);
  const guarded = variables.filter(({ value }) => holdsCredentials(value));
  const isUnread = snapshot.coverage(SECRET, secret.namespace, secret.name) !== 'complete';
  const isInUse = guarded.every((variable) => ownSecretOf(variable, deployment) === secret.name);
  const isNeeded = guarded.length > 0 && !snapshot.resolve(secret) && !(isInUse && isUnread);
  const earlier = new Set(variables.flatMap((variable) => ownSecretOf(variable, deployment) ?? []));
  earlier.delete(secret.name);
  return {
    steps: isNeeded ? [secretStep(scope, deployment, proxy)] : [],
    kept: [...earlier].map((name) => ({
      resource: { ...secret, name },
      reason: 'It holds the earlier URL, which a rollback needs. It goes with the Deployment.',
    })),
    warnings: variables.some(({ current }) => holdsCredentials(textAt(current, 'value') ?? ''))
      ? [
          `${refLabel(refOf(deployment))} has held proxy credentials in the clear, and its old ReplicaSets still do. Change them.`,
        ]
      : [],
  };
}

function planDeployment(context: RemedyContext, ref: Ref, proxy: KubeObject): Plan {
  const { snapshot, scope, past } = context;
  const deployment = snapshot.resolve(ref);
  const label = refLabel(ref);
  if (!deployment) return planIn(context, TITLE, { blockers: [`${label} is gone, or cannot be read.`] });
  const trust = trustChanges(snapshot, deployment, proxy);
  const reverter = reverterOf(snapshot, deployment);
  // An owner that sets the right URL itself would only undo its move into a Secret.
  const variables = proxyVariables(at(deployment, 'spec', 'template', 'spec'), deployment, proxy).filter(
    (variable) => !(reverter && isInline(variable)),
  );
  const credentials = planCredentials(context, deployment, proxy, variables);
  const changes = [...variables.flatMap((variable) => variableChange(variable, deployment, proxy)), ...trust.changes];
  const patch = patchStep(scope, deployment, changes, {
    name: 'apply-proxy',
    description: `Give ${label} the cluster's proxy`,
    reason:
      'Nothing gives a Pod the proxy by itself, so it dials out directly. The values are the status of Proxy cluster.',
  });
  const [kept, stopped] = checks(context, deployment);
  if (changes.length === 0) {
    const isUnchecked = patch.id in past.writes && !past.reached.includes(stopped.id);
    return planIn(context, TITLE, {
      steps: isUnchecked || credentials.steps.length > 0 ? inSequence([...credentials.steps, kept, stopped]) : [],
      notes: [
        `${label} already has the cluster's proxy${credentials.steps.length > 0 ? ', but its Secret is gone' : ''}.`,
      ],
    });
  }

  const bundle =
    trust.bundle && createStep(scope, trust.bundle, "The network operator fills it with the Proxy's trusted CA.");
  return planIn(context, TITLE, {
    steps: inSequence([...credentials.steps, ...(bundle ? [bundle] : []), patch, kept, stopped]),
    kept: credentials.kept,
    warnings: [
      ...(reverter
        ? [
            `${label} is owned by ${reverter.name}, which will revert this patch. The supported ways round are under "By hand".`,
          ]
        : []),
      ...(!reverter && labelOf(deployment, 'cluster.x-k8s.io/provider')
        ? ['The patch lasts until the provider is next upgraded.']
        : []),
      ...credentials.warnings,
      'The controller restarts.',
    ],
    nextSteps: reverter?.waysRound,
  });
}

export function planProxy(context: RemedyContext): Plan {
  const { snapshot, target } = context;
  const proxy = snapshot.get(PROXY, undefined, 'cluster');
  if (!proxy)
    return planIn(context, TITLE, {
      blockers: ['There is no Proxy named cluster, or it cannot be read, so there are no values to apply.'],
    });
  const isSet = (part: string): boolean =>
    Boolean(textAt(proxy, part, 'httpsProxy') ?? textAt(proxy, part, 'httpProxy'));
  if (!isSet('status')) {
    const why = isSet('spec')
      ? 'has a spec but no status: the network operator has not accepted it'
      : 'is empty: this cluster uses no proxy';
    return planIn(context, TITLE, { blockers: [`Proxy cluster ${why}.`] });
  }
  const deployments = deploymentsOf(context);
  if (deployments.length === 0)
    return planIn(context, TITLE, {
      notes: [
        `No finding on ${refLabel(target)} blames a missing proxy. To give it to a controller all the same, name its Deployment as the target.`,
      ],
    });
  return mergePlans(
    context,
    TITLE,
    deployments.map((ref) => planDeployment(context, ref, proxy)),
  );
}

export const applyProxy: Remedy = {
  id: 'apply-proxy',
  title: TITLE,
  summary: "give a controller the cluster's proxy and trusted CA",
  targets: [DEPLOYMENT],
  unasked: 'repair',
  needs: proxyNeeds,
  plan: planProxy,
  waits: PROXY_WAITS,
};
