import { locate } from '../model/guest';
import { refKey, type Ref } from '../model/ref';
import type { Finding, RemedyOffer, Report } from '../model/report';
import type { SourceId } from '../model/source-id';

/** What a command acts on. Tree rows and lenses pass one; from the palette a command gets none. */
export interface Subject {
  ref: Ref;
  /** Without one: the only source that is open, or else the one that the user chooses. */
  source?: SourceId;
  /** As `Finding.site`. */
  site?: string;
  /** A `findingKey`, where one finding is meant. */
  finding?: string;
  /** The key of `ref` to show. */
  field?: (string | number)[];
  finalizer?: string;
  /** What its findings offer. Each offer names its own target, which may lie below `ref`. */
  remedies?: RemedyOffer[];
}

/** A place in a controller's log. With a `ref`, the log is filtered to that object. */
export interface LogPlace {
  path: string;
  line?: number;
  ref?: Ref;
  source?: SourceId;
  site?: string;
}

/** With the site that holds its object, which for a finding that leads into a guest is not the finding's own. */
export function located<Given extends Subject>(subject: Given): Given {
  return { ...subject, ...locate(subject.ref, subject.site) };
}

/** Those that may stand beside an object of `site`. In a guest, the management cluster's would act on a namesake. */
export function offersIn(site: string | undefined, finding: Finding): RemedyOffer[] {
  return finding.site === site ? finding.remedies : finding.remedies.filter(({ target }) => target.guest === site);
}

/** The same in every diagnosis that still has the finding. */
export function findingKey({ site = '', code, cause, cluster }: Finding): string {
  return `${site}|${code}|${refKey(cause)}|${cluster ? refKey(cluster) : ''}`;
}

/** The subject's own finding, or else all that its object takes part in, in the report's order. */
export function findingsAbout(report: Report, { ref, site, finding }: Subject): Finding[] {
  if (finding)
    return [...report.findings, ...(report.silenced ?? [])].filter((candidate) => findingKey(candidate) === finding);
  const [here, fromHost] = [refKey(ref), refKey({ ...ref, guest: site })];
  return report.findings.filter((found) => {
    const key = found.site === site ? here : site && fromHost;
    const isIt = (other: Ref | undefined): boolean => other?.name === ref.name && refKey(other) === key;
    return isIt(found.cluster) || isIt(found.cause) || found.chain.some(isIt) || found.affected.some(isIt);
  });
}
