// The text exposition format. No label holds a message, a time or a generated name, so series last as long as the trouble.
import type { ContextsReport } from '../model/contexts';
import type { Ref } from '../model/ref';
import type { Finding, Report } from '../model/report';
import type { Session } from '../model/session';
import { plainText } from '../text/plain-text';
import { verdictOf, type Verdict } from './report-scope';
import { overview } from './view/report';

/** The longest name that Kubernetes allows. */
const LONGEST_VALUE = 253;
const MOST_FINDINGS = 1000;

type Labels = Record<string, string | undefined>;
type Sample = [labels: Labels, value: number];

function escaped(value: string): string {
  return plainText(value.slice(0, LONGEST_VALUE)).replace(/[\\"]/g, '\\$&').replaceAll('\n', '\\n');
}

function labelText(labels: Labels): string {
  const pairs = Object.entries(labels).flatMap(([name, value]) => (value ? `${name}="${escaped(value)}"` : []));
  return pairs.length > 0 ? `{${pairs.join(',')}}` : '';
}

function clusterLabels(ref: Ref | undefined, { context, site }: { context?: string; site?: string }): Labels {
  return { ...(context && { context }), site, kind: ref?.kind, namespace: ref?.namespace, cluster: ref?.name };
}

function findingSamples(findings: readonly Finding[]): Sample[] {
  return findings
    .slice(0, MOST_FINDINGS)
    .map(({ id, code, severity, cluster, cause, ...place }) => [
      { ...clusterLabels(cluster, place), code, severity, cause_kind: cause.kind, id },
      1,
    ]);
}

function counts<Item>(
  label: string,
  values: string[],
  items: readonly Item[],
  valueOf: (item: Item) => string,
): Sample[] {
  return values.map((value) => [{ [label]: value }, items.filter((item) => valueOf(item) === value).length]);
}

/** With `context`, every series has it. */
function metrics(report: Report & Partial<ContextsReport>, verdict: Verdict, context?: string): string {
  const { clusters, findings, gaps, silenced = [], unusedSilences = [] } = report;
  const contexts = report.contexts ?? (context ? [{ name: context, state: 'read' }] : []);

  function gauge(name: string, help: string, samples: Sample[]): string[] {
    // A collector refuses a whole file for one series that comes twice.
    const series = new Map(samples.map(([labels, value]) => [labelText({ context, ...labels }), value]));
    const lines = [...series].map(([labels, value]) => `${name}${labels} ${value}`);
    return [`# HELP ${name} ${help}`, `# TYPE ${name} gauge`, ...lines];
  }

  return [
    gauge(
      'refloat_verdict',
      '1 for the verdict of the report, and 0 for the others.',
      counts('verdict', ['healthy', 'trouble', 'unknown'], [verdict], String),
    ),
    gauge(
      'refloat_context_up',
      '1 for a context that answered, and 0 for one that could not be read.',
      contexts.map(({ name, state }) => [{ context: name }, Number(state !== 'unread')]),
    ),
    gauge(
      'refloat_cluster_health',
      '1 for each cluster, with its health as a label.',
      clusters.map(({ ref, health, silenced: isSilenced, ...place }) => [
        { ...clusterLabels(ref, place), health, silenced: isSilenced && 'true' },
        1,
      ]),
    ),
    gauge('refloat_finding', '1 for each finding that is not silenced.', findingSamples(findings)),
    gauge('refloat_silenced_finding', '1 for each silenced finding.', findingSamples(silenced)),
    gauge(
      'refloat_findings',
      'The findings that are not silenced.',
      counts('severity', ['error', 'warning', 'info'], findings, ({ severity }) => severity),
    ),
    gauge(
      'refloat_gaps',
      'What could not be read.',
      counts('hides_clusters', ['true', 'false'], gaps, ({ hidesClusters = false }) => String(hidesClusters)),
    ),
    gauge(
      'refloat_unused_silences',
      'The silences that have ended, or match nothing.',
      counts('state', ['ended', 'unmatched'], unusedSilences, ({ state }) => state),
    ),
  ]
    .flat()
    .join('\n');
}

export function prometheusReport(session: Session, report: Report): string {
  const { origin } = session;
  return metrics(report, overview(session, report).verdict, origin.type === 'cluster' ? origin.context : undefined);
}

export function prometheusOfContexts(report: ContextsReport): string {
  return metrics(report, verdictOf(report));
}
