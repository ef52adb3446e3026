import { at, fieldsAt, listAt, textAt } from '../../model/field';
import { sameKind, type GroupKind } from '../../model/ref';
import type { Manifest } from '../../rules/lint/manifest';
import type { PackLint, Rule, LintContext, Violation } from '../../rules/lint/rule';
import { CLUSTER_CURATOR } from './kinds';
import { HOSTED_CLUSTER } from '../hypershift/kinds';

const CURATIONS = ['install', 'upgrade', 'destroy', 'scale'];
const STAGES = ['prehook', 'posthook'];
const INFRA_LABEL = 'hypershift.openshift.io/auto-created-for-infra';

function hooksOf({ value }: Manifest): { curation: string; stage: string }[] {
  return CURATIONS.flatMap((curation) =>
    STAGES.filter((stage) => listAt(value, 'spec', curation, stage).length > 0).map((stage) => ({ curation, stage })),
  );
}

/** A curator is tied to its cluster by name and namespace alone. A file may leave the namespace to `-n`. */
function twinOf(manifest: Manifest, kind: GroupKind, among: readonly Manifest[]): Manifest | undefined {
  const { name, namespace } = manifest;
  return among.find(
    (other) =>
      sameKind(other.kind, kind) &&
      other.name === name &&
      (!namespace || !other.namespace || other.namespace === namespace),
  );
}

function selectedTwin({ name, namespace }: Manifest, kind: GroupKind, { snapshot }: LintContext): unknown {
  return name && namespace ? snapshot?.get(kind, namespace, name) : undefined;
}

function whyNeverRun(curator: Manifest, curation: string, stage: string, around: LintContext): string | undefined {
  const spec = fieldsAt(curator.value, 'spec');
  if (curation === 'scale') return 'the curator builds no Job for a scale curation';
  const override = at(spec, 'install', 'overrideJob');
  if (override !== undefined && !JSON.stringify(override).includes(`${stage}-ansiblejob`))
    return `spec.install.overrideJob replaces the Job of every curation, and has no ${stage}-ansiblejob step`;
  if (stage !== 'posthook') return undefined;
  if (curation === 'upgrade' && spec.desiredCuration === 'upgrade' && !textAt(spec, 'upgrade', 'desiredUpdate'))
    return 'an upgrade runs its post-hooks only when spec.upgrade.desiredUpdate is set';
  const isHosted =
    twinOf(curator, HOSTED_CLUSTER, [...around.linted, ...around.nearby]) ??
    selectedTwin(curator, HOSTED_CLUSTER, around);
  if (curation === 'destroy' && curator.name && curator.name === curator.namespace && !isHosted)
    return 'a curator that is named as its namespace belongs to a Hive cluster, whose destroy has no post-hook step';
  return undefined;
}

function* misspeltStages({ value }: Manifest): Iterable<Violation> {
  for (const curation of CURATIONS) {
    const fields = fieldsAt(value, 'spec', curation);
    for (const key of Object.keys(fields)) {
      const stage = key.toLowerCase().replace(/[-_]|s$/g, '');
      if (stage === key || !STAGES.includes(stage)) continue;
      const path = ['spec', curation, key];
      yield {
        path,
        message: `These hooks never run: the field is spelt ${stage}, and the API server drops or rejects ${key}.`,
        fixes: stage in fields ? [] : [{ title: `Rename to ${stage}`, change: { rename: path, to: stage } }],
      };
    }
  }
}

const lacksInfraLabel = (cluster: unknown): boolean => at(cluster, 'metadata', 'labels', INFRA_LABEL) === undefined;
// Multicluster engine 2.4 already ends the panic for a cluster that has no labels at all.
const PANIC =
  'The curator (before multicluster engine 2.17) panics on that during an install, and the post-hooks never run.';

function* labelOnCluster(cluster: Manifest, around: LintContext): Iterable<Violation> {
  const curator = twinOf(cluster, CLUSTER_CURATOR, [...around.linted, ...around.nearby])?.value;
  const selected = selectedTwin(cluster, CLUSTER_CURATOR, around);
  if (
    !lacksInfraLabel(cluster.value) ||
    !(mayInstall(curator) || textAt(selected, 'spec', 'desiredCuration') === 'install')
  )
    return;
  const to = textAt(cluster.value, 'spec', 'infraID') ?? cluster.name;
  yield {
    path: ['metadata', 'labels'],
    message: `This HostedCluster has a ClusterCurator, and lacks the label ${INFRA_LABEL}. ${PANIC}`,
    fixes: [{ title: `Add the label ${INFRA_LABEL}`, change: { set: ['metadata', 'labels', INFRA_LABEL], to } }],
  };
}

function* labelBesideCurator(curator: Manifest, around: LintContext): Iterable<Violation> {
  if (twinOf(curator, HOSTED_CLUSTER, around.linted) || !mayInstall(curator.value)) return;
  const isRequested = textAt(curator.value, 'spec', 'desiredCuration') === 'install';
  const cluster =
    twinOf(curator, HOSTED_CLUSTER, around.nearby)?.value ??
    (isRequested ? selectedTwin(curator, HOSTED_CLUSTER, around) : undefined);
  if (cluster === undefined || !lacksInfraLabel(cluster)) return;
  yield {
    path: ['metadata', 'name'],
    message: `HostedCluster ${curator.name} lacks the label ${INFRA_LABEL}. ${PANIC}`,
  };
}

function mayInstall(curator: unknown): boolean {
  return curator !== undefined && (textAt(curator, 'spec', 'desiredCuration') ?? 'install') === 'install';
}

const RULES: readonly Rule[] = [
  {
    code: 'curator-hooks-need-secret',
    severity: 'error',
    kinds: [CLUSTER_CURATOR],
    *check(curator) {
      const secretOf = (curation: string): string[] => {
        const secret = textAt(curator.value, 'spec', curation, 'towerAuthSecret');
        return secret ? [secret] : [];
      };
      const hooks = hooksOf(curator);
      for (const name of CURATIONS) {
        const first = hooks.find(({ curation }) => curation === name);
        if (!first || name === 'scale' || secretOf(name).length > 0) continue;
        const path = ['spec', name, 'towerAuthSecret'];
        yield {
          path: ['spec', name, first.stage],
          message: `spec.${name} has hooks and no towerAuthSecret, so their AnsibleJobs cannot log in to Ansible. Name the Secret that holds its host and token.`,
          fixes: [...new Set(CURATIONS.flatMap(secretOf))].map((to) => ({
            title: `Use towerAuthSecret ${to} here too`,
            change: { set: path, to },
          })),
        };
      }
    },
  },
  {
    code: 'curator-hook-never-runs',
    severity: 'warning',
    kinds: [CLUSTER_CURATOR],
    *check(curator, around) {
      yield* misspeltStages(curator);
      for (const { curation, stage } of hooksOf(curator)) {
        const reason = whyNeverRun(curator, curation, stage, around);
        if (reason) yield { path: ['spec', curation, stage], message: `This ${stage} never runs: ${reason}.` };
      }
      if (at(curator.value, 'spec', 'operation') !== undefined)
        yield {
          path: ['spec', 'operation'],
          message: 'This retry never runs: operation belongs at the top level, beside spec.',
        };
    },
  },
  {
    code: 'curator-label-missing',
    severity: 'warning',
    kinds: [HOSTED_CLUSTER, CLUSTER_CURATOR],
    check: (manifest, around) =>
      (sameKind(manifest.kind, HOSTED_CLUSTER) ? labelOnCluster : labelBesideCurator)(manifest, around),
  },
];

export default { rules: RULES, kinds: [CLUSTER_CURATOR], nearby: [HOSTED_CLUSTER, CLUSTER_CURATOR] } satisfies PackLint;
