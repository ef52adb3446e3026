import { refKey, refLabel, type Ref } from '../../model/ref';
import type { Finding, Report, Waiting } from '../../model/report';
import type { Session } from '../../model/session';
import type { EvidenceView } from '../view/evidence';
import { findingView, headlineOf, waitingView, type ActionView, type FindingView } from '../view/finding';
import { silenceText, unusedSilenceLines } from '../view/news';
import { passageText } from '../view/passage';
import { overview, type Overview } from '../view/report';
import { leadIn } from '../wording';
import { about, group, joined, paged, type RowNode } from './node';
import { gapRows, staleRows } from './notice-rows';
import { ownerNode } from './owner-rows';
import type { RowMark } from './row';

export const NEW: RowMark = { badge: 'N', words: 'New since you last looked', isAlarm: false, isNews: true };

function objectNode(ref: Ref, { site, cause }: Finding): RowNode {
  const isCause = refKey(ref) === refKey(cause);
  return {
    ...about({ ref, site }),
    key: refKey(ref),
    label: `${ref.kind} ${ref.name}`,
    description: joined(' · ', isCause && 'cause', ref.guest && 'in the guest', ref.namespace),
    tooltip: refLabel(ref),
    icon: isCause ? 'cause' : 'link',
  };
}

function evidenceNode(item: EvidenceView, { site, cause }: Finding): RowNode {
  const { text, quote, place, ref, field, path, line, time, inferred, guest } = item;
  const lead = leadIn(item, ref?.kind);
  // In a narrow side bar, what was said matters more than who said it.
  const node: RowNode = {
    key: text,
    label: quote ?? lead,
    description: inferred ? 'inferred' : quote && lead,
    tooltip: joined('\n\n', text, joined(' · ', inferred ? 'Inferred' : 'Observed', time, place)),
    icon: inferred ? 'inferred' : 'observed',
  };
  if (path)
    return { ...node, icon: 'log', action: { type: 'log', place: { path, line, site: guest ?? site, ref: cause } } };
  return ref ? { ...node, ...about({ ref, site, field }) } : node;
}

const FOLLOW_GUESTS: RowNode = {
  key: 'guest',
  label: 'Follow into Guest Clusters',
  description: 'the trail leads there',
  tooltip:
    "Goes on inside the guest, through a context of yours or else the cluster's kubeconfig Secret. This is remembered for the context.",
  icon: 'guest',
  action: { type: 'follow-guests' },
};

function actionNodes({ type, text, cost, command, url, offer }: ActionView, site: string | undefined): RowNode[] {
  if (offer) {
    const { id, target, finalizer } = offer;
    return [
      {
        ref: target,
        site,
        finalizer,
        remedies: [offer],
        key: joined(' ', id, refKey(target), finalizer),
        label: `${type === 'last-resort' ? 'Last resort: ' : ''}${text}…`,
        description: cost ?? 'shows its plan first',
        tooltip: joined(' ', `${text}, for ${refLabel(target)}.`, cost, 'Nothing changes until you confirm its plan.'),
        icon: 'remedy',
        action: { type: 'remedy', id },
      },
    ];
  }
  const step: RowNode = {
    key: text,
    label: text,
    description: command,
    tooltip: joined('\n\n', text, command, command && 'Click to copy the command.'),
    icon: command ? 'command' : 'advice',
    action: command ? { type: 'copy', text: command } : undefined,
  };
  if (!url) return [step];
  return [
    step,
    { key: url, label: 'Read more', description: url, tooltip: url, icon: 'page', action: { type: 'url', url } },
  ];
}

function details(view: FindingView, finding: Finding): RowNode[] {
  const { chain, alsoAffected, evidence, actions, notChecked } = view;
  const toObject = (ref: Ref): RowNode => objectNode(ref, finding);
  const toEvidence = (item: EvidenceView): RowNode => evidenceNode(item, finding);
  const unchecked = notChecked.map((text): RowNode => ({ key: text, label: text, icon: 'gap' }));
  const steps = paged(
    actions.flatMap((action) => (action.followsGuest ? [] : actionNodes(action, finding.site))),
    (node) => node,
  );
  const links = [...view.owners.map((owner) => ownerNode(owner, finding.site)), ...chain.map(toObject)];
  return [
    ...group('chain', 'Chain', links, { open: true, icon: 'chain', description: 'symptom to cause' }),
    ...(actions.some(({ followsGuest }) => followsGuest) ? [FOLLOW_GUESTS] : []),
    ...group('evidence', 'Evidence', paged(evidence, toEvidence), { open: true, icon: 'evidence' }),
    ...group('next', 'Next steps', steps, { icon: 'advice', description: steps[0]?.label }),
    ...group('affected', `${alsoAffected.length} more affected`, paged(alsoAffected, toObject)),
    ...group('unchecked', 'Not checked', unchecked, { icon: 'gap' }),
  ];
}

export function findingNode(session: Session, finding: Finding, open: boolean): RowNode {
  const view = findingView(session, finding);
  const { key, title, severity, code, cause, causeRef, cluster, subject, summary } = view;
  const name = cluster ?? subject.name;
  const leadsIn = view.actions.some(({ followsGuest }) => followsGuest) && 'guest-ahead';
  const guestTag = leadsIn || (session.origin.type === 'cluster' && finding.guest !== undefined && 'guests-on');
  return {
    ...about(
      { ref: causeRef, site: finding.site, finding: key, remedies: finding.remedies },
      'finding',
      'troubled',
      guestTag,
    ),
    key,
    label: `${name}: ${title}`,
    description: joined(' · ', severity, name !== causeRef.name && `${causeRef.kind} ${causeRef.name}`, summary),
    tooltip: joined('\n\n', headlineOf(view), cause && passageText(cause), `${severity}: ${code}`, `id: ${finding.id}`),
    icon: severity,
    open,
    children: () => details(view, finding),
  };
}

function waitingNode(session: Session, waiting: Waiting): RowNode {
  const { ref, site } = waiting;
  const { on, summary, cluster = ref.name, mayBeOverdue } = waitingView(session, waiting);
  const awaited = on.map((other): RowNode => ({
    ...about({ ref: other, site }),
    key: refKey(other),
    label: `${other.kind} ${other.name}`,
    tooltip: refLabel(other),
    icon: 'link',
  }));
  return {
    ...about({ ref, site }),
    key: joined(' ', site, refKey(ref)),
    label: `${cluster}: ${mayBeOverdue ? 'May be overdue' : 'Waiting'}`,
    description: summary,
    tooltip: summary,
    icon: mayBeOverdue ? 'unknown' : 'progressing',
    children: awaited.length > 0 ? () => awaited : undefined,
  };
}

function noteRows(report: Report, { timeNote: time, otherTroubleNote: others }: Overview): RowNode[] {
  const otherNode = ({ site, ...ref }: Report['otherTrouble'][number]): RowNode => ({
    ...about({ ref, site }),
    key: joined(' ', site, refKey(ref)),
    label: `${ref.kind} ${ref.name}`,
    description: ref.namespace,
    icon: 'link',
  });
  const timeLabel = report.time.source === 'guessed' ? 'The time is a guess' : 'This clock is far off';
  return [
    ...group('other', 'Other trouble', paged(report.otherTrouble, otherNode), { tooltip: others, icon: 'info' }),
    ...(time && report.time.source !== 'recorded' && report.time.source !== 'relative'
      ? [{ key: 'time', label: timeLabel, description: time, tooltip: time, icon: 'gap' } as const]
      : []),
  ];
}

function silenceRows(session: Session, report: Report): RowNode[] {
  const silenced = report.silenced ?? [];
  const silencedNode = (finding: Finding): RowNode => ({
    ...findingNode(session, finding, false),
    description: finding.silencedBy && silenceText(finding.silencedBy),
    icon: 'silenced',
  });
  return group('silenced', `${silenced.length} silenced`, paged(silenced, silencedNode), { icon: 'silenced' });
}

export function unusedSilenceRows(report: Pick<Report, 'unusedSilences'>): RowNode[] {
  const unused = paged(unusedSilenceLines(report), ({ type, text }): RowNode => {
    const label = type === 'silence ended' ? 'Ended' : 'Matches nothing';
    return { key: text, label, description: text, tooltip: text, icon: 'info' };
  });
  return group('unused silences', 'Unused silences', unused, { icon: 'info' });
}

function verdictRow({ headline, verdict, timeNote }: Overview): RowNode {
  return {
    key: 'clear',
    label: headline,
    tooltip: joined('\n\n', headline, timeNote),
    icon: verdict === 'healthy' ? 'healthy' : 'unknown',
  };
}

/**
 * One source's rows in the Findings view. A finding whose id is not among those `seen` is marked as new.
 * Beside other sources, `own` are the findings that no shared cause stands for, none is open,
 * and a silence that another source uses must not be called unused.
 */
export function findingRows(session: Session, seen?: ReadonlySet<string>, own?: readonly Finding[]): RowNode[] {
  const report = session.report();
  const view = overview(session, report);
  const first = own ? undefined : report.findings[0];
  const isCalm = view.counts.findings === 0 && session.link().state === 'current';
  return [
    ...staleRows(view),
    ...(isCalm ? [verdictRow(view)] : []),
    ...paged(own ?? report.findings, (finding) => ({
      ...findingNode(session, finding, finding === first),
      ...(seen?.has(finding.id) === false && { mark: NEW }),
    })),
    ...paged(report.waiting, (one) => waitingNode(session, one)).map((node) => ({
      ...node,
      key: `waiting ${node.key}`,
    })),
    ...silenceRows(session, report),
    ...(own ? [] : unusedSilenceRows(report)),
    ...noteRows(report, view),
    ...(isCalm ? gapRows(view) : []),
  ];
}
