import { refLabel } from '../../model/ref';
import type { Finding } from '../../model/report';
import { markdownReport } from '../../present/markdown';
import { whyView, type WhyView } from '../../present/why';
import { countsOf } from '../../present/view/report';
import { counted } from '../../text/plural';
import type { Engine } from './engine';
import { findingKey, findingsAbout, type Subject } from '../../present/subject';

export interface FindingChoice {
  subject: Subject;
  finding: Pick<Finding, 'summary' | 'severity' | 'cluster' | 'cause' | 'remedies'>;
}

export interface WhyService {
  /** Without a subject: all findings. */
  findings(subject: Subject | undefined): FindingChoice[];
  /** Absent once the finding is no longer reported. */
  view(subject: Subject): WhyView | undefined;
  /** One sentence on an object that has no finding. */
  standing(subject: Subject): Promise<string>;
  /** Without a subject: the whole report. A part of it says that it is one. */
  markdown(subject: Subject | undefined): Promise<{ text: string; covers: string }>;
}

export function whyService(engine: Engine): WhyService {
  const about = (subject: Subject | undefined): Finding[] => {
    const report = engine.session().report();
    return subject ? findingsAbout(report, subject) : report.findings;
  };
  return {
    findings: (subject) =>
      about(subject).map((finding) => {
        const { summary, severity, cluster, cause, remedies, site } = finding;
        return {
          subject: { ref: cause, site, finding: findingKey(finding) },
          finding: { summary, severity, cluster, cause, remedies },
        };
      }),
    view(subject) {
      const [finding] = about(subject);
      return finding && whyView(engine.session(), finding);
    },
    async standing({ ref, site: id }) {
      const session = engine.session();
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
    async markdown(subject) {
      const session = engine.session();
      const whole = session.report();
      const findings = subject ? about(subject) : [];
      if (!subject || (subject.finding && findings.length === 0)) {
        const scope =
          subject && `The finding on ${refLabel(subject.ref)} is no longer reported. This is the whole report.`;
        return { text: markdownReport(session, whole, { scope }), covers: session.name };
      }
      const focus = (subject.finding && findings[0]?.cluster) || subject.ref;
      const report = await session.reportOn(session.site(subject.site), focus);
      const covers = subject.finding ? `one finding of ${refLabel(focus)}` : refLabel(focus);
      const totals = `${counted(countsOf(whole).findings, 'finding')} and ${counted(whole.clusters.length, 'cluster')}`;
      const scope = `This covers only ${covers}. In all, ${session.name} has ${totals}.`;
      return { text: markdownReport(session, subject.finding ? { ...report, findings } : report, { scope }), covers };
    },
  };
}
