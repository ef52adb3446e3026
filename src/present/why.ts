import type { LifecycleStep, Moment } from '../model/diagnosis';
import { locate } from '../model/guest';
import { refKey, type Ref } from '../model/ref';
import type { Finding, Health } from '../model/report';
import { formatAge } from '../model/time';
import type { Session } from '../model/session';
import { findingView, siteName, type FindingView } from './view/finding';
import { gapViews } from './view/report';

export interface ChainLink {
  ref: Ref;
  health: Health;
  /** `Deleting 26h`. */
  state: string;
  note?: string;
  isCause: boolean;
  /** On the cause, which may itself be Ready: what is wrong with it. */
  fault?: string;
  /** Its children that are not on the chain. */
  healthy: Ref[];
  troubled: Ref[];
}

/** All that the Why? panel shows of one finding. */
export interface WhyView {
  sourceName: string;
  now: number;
  finding: FindingView;
  chain: ChainLink[];
  lifecycle?: { of: Ref; phase: string; steps: LifecycleStep[] };
  timeline: Moment[];
  notChecked: string[];
}

function chainOf(session: Session, finding: Finding): ChainLink[] {
  const refs = new Map([...finding.chain, finding.cause].map((ref) => [refKey(ref), ref]));
  return [...refs].map(([key, ref]) => {
    const there = locate(ref, finding.site);
    const site = session.site(there.site);
    const diagnosis = site.diagnosis();
    const status = diagnosis.status(there.ref);
    const age = status?.since ? ` ${formatAge(site.now() - Date.parse(status.since))}` : '';
    const beside = diagnosis
      .children(there.ref)
      .map((child) => (ref.guest ? { ...child, guest: ref.guest } : child))
      .filter((child) => !refs.has(refKey(child)));
    const isCause = key === refKey(finding.cause);
    const isHealthy = (child: Ref): boolean => diagnosis.status(locate(child, there.site).ref)?.health === 'healthy';
    return {
      ref,
      health: status?.health ?? 'unknown',
      state: status ? `${status.phase}${age}` : 'Not read',
      note: status?.note,
      isCause,
      fault: isCause ? finding.title : undefined,
      healthy: beside.filter(isHealthy),
      troubled: beside.filter((child) => !isHealthy(child)),
    };
  });
}

export function whyView(session: Session, finding: Finding, name = session.name): WhyView {
  const site = session.site(finding.site);
  const diagnosis = site.diagnosis();
  const subjects = [...(finding.cluster ? [finding.cluster] : []), ...finding.chain];
  const withSteps = subjects.map((ref) => diagnosis.status(ref)).find((status) => status?.steps.length);
  const gaps = gapViews(
    session.report().gaps.filter((gap) => gap.site === finding.site || (gap.site && gap.site === finding.guest?.site)),
  );
  return {
    sourceName: [name, siteName(session, finding.site)].filter(Boolean).join(', '),
    now: site.now(),
    finding: findingView(session, finding),
    chain: chainOf(session, finding),
    lifecycle: withSteps && { of: withSteps.ref, phase: withSteps.phase, steps: withSteps.steps },
    timeline: diagnosis.timeline(finding),
    notChecked: [
      ...new Set([...(finding.notChecked ?? []), ...gaps.flatMap(({ text, more }) => (more ? [text, more] : text))]),
    ],
  };
}
