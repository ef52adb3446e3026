import { conditionOf } from '../../model/condition';
import { textAt } from '../../model/field';
import type { Inquiry } from '../../rules/inquiry';
import { linksTo, named, quote, TRUST, WEIGHT, type Fault, type Lead } from '../../rules/fault';
import { labelOf, namespaceOf, ownersOf, type KubeObject } from '../../model/object';
import { conditionEvidence } from '../../rules/message';
import { kindsIn, type System } from '../../rules/pack';
import { JOB } from '../kubernetes/kinds';

const SUBSCRIPTION = kindsIn('operators.coreos.com')('Subscription');
const UNPACKS_FOR = 'operatorframework.io/bundle-unpack-ref';

function unpackLeads(subscription: KubeObject, inquiry: Inquiry): Lead[] {
  const failure = ['BundleUnpackFailed', 'InstallPlanFailed']
    .map((type) => conditionOf(subscription, type))
    .find((condition) => condition?.status === 'True');
  if (!failure) return [];
  const said = failure.message ?? failure.reason ?? failure.type;
  const jobs = /unpack/i.test(said)
    ? inquiry.list(JOB, textAt(subscription, 'spec', 'sourceNamespace') ?? namespaceOf(subscription))
    : [];
  const isUnpacker = (job: KubeObject): boolean =>
    labelOf(job, UNPACKS_FOR) !== undefined ||
    ownersOf(job).some(({ kind }) => kind === 'ConfigMap') ||
    /^[\da-f]{63}$/.test(job.metadata.name);
  return [
    ...linksTo(jobs.filter(isUnpacker), TRUST.sure),
    {
      code: 'run-failed',
      cause: subscription,
      weight: WEIGHT.plausible + 7,
      quoted: true,
      text: `${named(subscription)} could not install its operator, and does not try again: ${quote(said)}`,
      evidence: [conditionEvidence(subscription, failure)],
      nextSteps: [{ text: 'Mend the cause, then delete the failed InstallPlan, or the unpack Job and its ConfigMap.' }],
    },
  ];
}

/** Any catalog's trouble sets this condition, but only its own stops the Subscription. */
function catalogFaults(subscription: KubeObject): Fault[] {
  const unhealthy = conditionOf(subscription, 'CatalogSourcesUnhealthy');
  const [, catalog, how] = /^targeted catalogsource (\S+) (missing|unhealthy)/.exec(unhealthy?.message ?? '') ?? [];
  if (unhealthy?.status !== 'True' || !catalog) return [];
  const isMissing = how === 'missing';
  return [
    {
      code: isMissing ? 'reference-missing' : 'controller-error',
      cause: subscription,
      weight: isMissing ? WEIGHT.strong : WEIGHT.plausible,
      text: `${named(subscription)} needs CatalogSource ${catalog}, which ${isMissing ? 'does not exist' : 'is unhealthy'}`,
      evidence: [conditionEvidence(subscription, unhealthy)],
      key: `catalog/${catalog}`,
      nextSteps: [
        {
          text: isMissing
            ? 'Correct spec.source, or create that CatalogSource.'
            : "Read the log of that catalog's Pod.",
        },
      ],
    },
  ];
}

/** The Operator Lifecycle Manager. */
export const olm: System = {
  name: 'olm',
  kinds: [SUBSCRIPTION],
  finalizers: [],
  rules: [
    {
      kinds: [SUBSCRIPTION],
      leads: (subscription, inquiry) => [...unpackLeads(subscription, inquiry), ...catalogFaults(subscription)],
    },
  ],
};
