// Adds to a deletion's preflight what only AWS knows. It only reads.
import type { CloudCheck } from '../model/cloud-check';
import { at, textAt } from '../model/field';
import { findingIdOfRef } from '../model/finding-id';
import type { KubeObject } from '../model/object';
import type { Ref } from '../model/ref';
import type { Finding, Gap, Report } from '../model/report';
import type { Session, Site } from '../model/session';
import type { PlanOptions } from './planner';

type Options = Pick<PlanOptions, 'awsProfiles' | 'signal'>;

function isOnAws(cluster: KubeObject): boolean {
  return (
    at(cluster, 'spec', 'platform', 'aws') !== undefined ||
    textAt(cluster, 'spec', 'infrastructureRef', 'kind') === 'AWSCluster'
  );
}

async function askAws(
  session: Session,
  site: Site,
  target: Ref,
  cluster: KubeObject | undefined,
  options: Options,
): Promise<CloudCheck[]> {
  const { signal = new AbortController().signal, awsProfiles: profiles } = options;
  const { snapshot } = site.source;
  const [{ awsAccess }, { PACK_REMEDIES }, { obstacleNeeds }, { findStrangers }] = await Promise.all([
    import('./aws-access'),
    import('./remedies'),
    import('../teardown/managed/obstacles'),
    import('../teardown/managed/strangers'),
  ]);
  if (cluster) await session.want('cloud preflight', obstacleNeeds(cluster));
  try {
    const openAws = awsAccess({ session, options, signal }, []);
    return await Promise.all([
      ...PACK_REMEDIES.flatMap((pack) => pack.checkAws?.(snapshot, target, openAws) ?? []),
      ...(cluster ? [findStrangers(snapshot, cluster, { profiles, signal })] : []),
    ]);
  } finally {
    await session.want('cloud preflight', []);
  }
}

function findingOf(blocker: CloudCheck['blockers'][number], session: Session, site: Site, target: Ref): Finding {
  const { code, severity, cause, via, statement, proof } = blocker;
  const declared = session.packs.flatMap(({ data }) => data.codes[code] ?? [])[0];
  return {
    id: findingIdOfRef(code, cause),
    code,
    title: declared?.title ?? code,
    severity,
    statement,
    summary: `${statement}.`,
    cluster: site.diagnosis().clusterOf(target),
    cause,
    chain: [target, ...(via ? [via] : []), cause],
    affected: [],
    evidence: [{ type: 'inference', text: proof, note: proof }],
    remedies: [],
    nextSteps: declared?.advice ? [{ text: declared.advice }] : [],
    site: site.id,
  };
}

/** AWS is asked only through a profile that the user names. Without one the report says so, and its verdict stands. */
export async function withCloudChecks(session: Session, site: Site, report: Report, options: Options): Promise<Report> {
  if (report.preflight?.operation !== 'delete' || session.request.type === 'demo') return report;
  const { target } = report.preflight;
  const object = site.source.snapshot.resolve(target);
  const cluster = object && isOnAws(object) ? object : undefined;
  const gap = (message: string): Gap => ({ reason: 'cloud-not-checked', message, site: site.id });
  if (!options.awsProfiles?.length) {
    const message = "Not checked: others' endpoint connections and resources in AWS, since no AWS profile was given.";
    return cluster ? { ...report, gaps: [...report.gaps, gap(message)] } : report;
  }
  const checks = await askAws(session, site, target, cluster, options);
  const found = checks.flatMap(({ blockers }) => blockers.map((one) => findingOf(one, session, site, target)));
  const unread = [...new Set(checks.flatMap((check) => check.unread))];
  return {
    ...report,
    findings: [
      ...new Map([...report.findings, ...found].map((finding) => [finding.id + finding.summary, finding])).values(),
    ].toSorted((a, b) => a.severity.localeCompare(b.severity)),
    gaps: [...report.gaps, ...unread.map((message) => ({ ...gap(message), hidesClusters: true }))],
  };
}
