import { refLabel } from '../../model/ref';
import type { Finding } from '../../model/report';
import type { SourceId, Sourced } from '../../model/source-id';
import { SEVERITY_ORDER } from '../../present/report-scope';
import { markdownReport, markdownUnread } from '../../present/markdown';
import { whyView, type WhyView } from '../../present/why';
import { countsOf } from '../../present/view/report';
import { counted } from '../../text/plural';
import type { Engine } from './engine';
import { findingKey, findingsAbout, located, type Subject } from '../../present/subject';

export interface FindingChoice {
  subject: Sourced<Subject>;
  finding: Pick<Finding, 'summary' | 'severity' | 'cluster' | 'cause' | 'remedies'>;
}

export interface WhyService {
  /** Without a subject: all findings of all sources. */
  findings(subject: Sourced<Subject> | undefined): FindingChoice[];
  /** Absent once the finding is no longer reported. */
  view(subject: Sourced<Subject>): WhyView | undefined;
  /** One sentence on an object that has no finding. */
  standing(subject: Sourced<Subject>): Promise<string>;
  /** Without a subject: the source's whole report. A part of it says that it is one. */
  markdown(input: { source: SourceId; subject?: Subject }): Promise<{ text: string; covers: string }>;
  /** For a source that could not be read, in a report on several. */
  markdownUnread(input: { name: string; reason: string }): string;
}

function choiceOf(source: SourceId, finding: Finding): FindingChoice {
  const { summary, severity, cluster, cause, remedies, site } = finding;
  return {
    subject: { source, ref: cause, site, finding: findingKey(finding) },
    finding: { summary, severity, cluster, cause, remedies },
  };
}

export function whyService(engine: Engine): WhyService {
  const about = (subject: Sourced<Subject>): Finding[] =>
    findingsAbout(engine.session(subject.source).report(), subject);
  return {
    findings(subject) {
      if (subject) return about(subject).map((finding) => choiceOf(subject.source, finding));
      return engine
        .someSources()
        .flatMap(({ source, session }) => session.report().findings.map((finding) => choiceOf(source, finding)))
        .toSorted((a, b) => SEVERITY_ORDER.indexOf(a.finding.severity) - SEVERITY_ORDER.indexOf(b.finding.severity));
    },
    view(subject) {
      const [finding] = about(subject);
      return finding && whyView(engine.session(subject.source), finding, subject.source.name);
    },
    async standing(subject) {
      const { source, ref, site: id } = located(subject);
      const session = engine.session(source);
      const site = session.site(id);
      const status = site.diagnosis().status(ref);
      if (!status) return `${refLabel(ref)} has not been read.`;
      const {
        findings: [finding],
        waiting: [waiting],
      } = await session.reportOn(site, ref);
      const health = status.health === 'unknown' ? 'of unknown health' : status.health;
      return (
        finding?.summary ??
        waiting?.text ??
        `${refLabel(ref)} is ${health} (${status.phase})${status.note ? `: ${status.note}` : '.'}`
      );
    },
    markdownUnread: ({ name, reason }) => markdownUnread(name, reason),
    async markdown({ source, subject }) {
      const session = engine.session(source);
      const whole = session.report();
      const findings = subject ? findingsAbout(whole, subject) : [];
      if (!subject || (subject.finding && findings.length === 0)) {
        const scope =
          subject && `The finding on ${refLabel(subject.ref)} is no longer reported. This is the whole report.`;
        return { text: markdownReport(session, whole, { scope }), covers: source.name };
      }
      const [own] = subject.finding ? findings : [];
      const { ref: focus, site } = located(own?.cluster ? { ref: own.cluster, site: own.site } : subject);
      const report = await session.reportOn(session.site(site), focus);
      const covers = subject.finding ? `one finding of ${refLabel(focus)}` : refLabel(focus);
      const totals = `${counted(countsOf(whole).findings, 'finding')} and ${counted(whole.clusters.length, 'cluster')}`;
      const scope = `This covers only ${covers}. In all, ${session.name} has ${totals}.`;
      return { text: markdownReport(session, subject.finding ? { ...report, findings } : report, { scope }), covers };
    },
  };
}
