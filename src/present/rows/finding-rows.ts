import { refKey, refLabel, type Ref } from '../../model/ref';
import type { Evidence, Finding, NextStep, RemedyOffer, Report, Waiting } from '../../model/report';
import { findingKey } from '../subject';
import { verdictOf } from '../report-scope';
import { leaksNote } from '../report-words';
import type { Session } from '../../model/session';
import { headline, otherTroubleNote, timeNote } from '../verdict-words';
import { about, group, joined, paged, type RowNode } from './node';
import { gapRows, staleRows } from './notice-rows';

const LOGGED = /^(.*? logged(?: \([^)]*\))?): (.+)$/s;

/** A side bar is narrow. So namespaces go, and so does a name that the chain already gives. The tooltip has it all. */
function shortened(text: string, { cause, chain, cluster, evidence }: Finding): string {
  const refs = [cause, cluster, ...chain, ...evidence.map(({ ref }) => ref)].filter((ref) => ref !== undefined);
  const isKnownByKind = (ref: Ref): boolean =>
    chain.some(({ kind }) => kind === ref.kind) &&
    refs.every((other) => other.kind !== ref.kind || refKey(other) === refKey(ref));
  // Only a whole name, since another object's may begin with it.
  const shorten = (whole: string, ref: Ref): string =>
    whole
      .split(refLabel(ref))
      .reduce((done, rest) =>
        [done, ref.kind, isKnownByKind(ref) && !/^\.?[\w-]/.test(rest) ? '' : ` ${ref.name}`, rest].join(''),
      );
  return refs.reduce(shorten, text);
}

function objectNode(ref: Ref, { site, cause }: Finding): RowNode {
  const isCause = refKey(ref) === refKey(cause);
  return {
    ...about({ ref, site }),
    key: refKey(ref),
    label: `${ref.kind} ${ref.name}`,
    description: joined(' · ', isCause && 'cause', ref.namespace),
    tooltip: refLabel(ref),
    icon: isCause ? 'cause' : 'link',
  };
}

function evidenceNode({ text, ref, field, path, line, time, inferred }: Evidence, finding: Finding): RowNode {
  const { site, cause } = finding;
  const where = path ? joined(':', path, line?.toString()) : ref && refLabel(ref);
  const short = shortened(text, finding);
  // What a log says matters more than which Pod said it.
  const [, speaker, said] = (path && LOGGED.exec(short)) || [];
  const node: RowNode = {
    key: text,
    label: said ?? short,
    description: inferred ? 'inferred' : speaker,
    tooltip: joined('\n\n', text, joined(' · ', inferred ? 'Inferred' : 'Observed', time, where)),
    icon: inferred ? 'inferred' : 'observed',
  };
  if (path) return { ...node, icon: 'log', action: { type: 'log', place: { path, line, site, ref: cause } } };
  return ref ? { ...node, ...about({ ref, site, field }) } : node;
}

function nextStepNode({ text, command }: NextStep): RowNode {
  return {
    key: text,
    label: text,
    description: command,
    tooltip: joined('\n\n', text, command, command && 'Click to copy the command.'),
    icon: command ? 'command' : 'advice',
    action: command ? { type: 'copy', text: command } : undefined,
  };
}

function remedyNode(offer: RemedyOffer, { site }: Finding): RowNode {
  const { id, title, target, finalizer } = offer;
  return {
    ref: target,
    site,
    finalizer,
    remedies: [offer],
    key: joined(' ', id, refKey(target), finalizer),
    label: `${offer.lastResort ? 'Last resort: ' : ''}${title}…`,
    description: offer.lastResort ? leaksNote(offer) : 'shows its plan first',
    tooltip: `${title}, for ${refLabel(target)}. Nothing changes until you confirm its plan.`,
    icon: 'remedy',
    action: { type: 'remedy', id },
  };
}

function details(finding: Finding): RowNode[] {
  const { chain, cause, affected, evidence, remedies, nextSteps = [], notChecked = [] } = finding;
  const toObject = (ref: Ref): RowNode => objectNode(ref, finding);
  const links = chain.length > 0 ? chain : [cause];
  const others = affected.filter((ref) => !links.some((link) => refKey(link) === refKey(ref)));
  const toEvidence = (item: Evidence): RowNode => evidenceNode(item, finding);
  const unchecked = notChecked.map((text): RowNode => ({ key: text, label: text, icon: 'gap' }));
  const offers = (lastResort: true | undefined): RowNode[] =>
    paged(
      remedies.filter((offer) => offer.lastResort === lastResort),
      (offer) => remedyNode(offer, finding),
    );
  const steps = [...offers(undefined), ...nextSteps.map(nextStepNode), ...offers(true)];
  return [
    ...group('chain', 'Chain', links.map(toObject), { open: true, icon: 'chain', description: 'symptom to cause' }),
    ...group('evidence', 'Evidence', paged(evidence, toEvidence), { open: true, icon: 'evidence' }),
    ...group('next', 'Next steps', steps, { icon: 'advice', description: steps[0]?.label }),
    ...group('affected', `${others.length} more affected`, paged(others, toObject)),
    ...group('unchecked', 'Not checked', unchecked, { icon: 'gap' }),
  ];
}

function findingNode(finding: Finding, open: boolean): RowNode {
  const { summary, severity, code, cause, cluster, site, remedies } = finding;
  const key = findingKey(finding);
  return {
    ...about({ ref: cause, site, finding: key, remedies }, 'finding', 'troubled'),
    key,
    label: `${finding.title}: ${cause.name}`,
    description: joined(' · ', cluster?.name !== cause.name && cluster?.name, severity, summary),
    tooltip: joined('\n\n', summary, `Cause: ${refLabel(cause)}`, `${severity}: ${code}`),
    icon: severity,
    open,
    children: () => details(finding),
  };
}

function waitingNode({ ref, on, text, site, cluster, mayBeOverdue }: Waiting): RowNode {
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
    label: `${mayBeOverdue ? 'May be overdue' : 'Waiting'}: ${ref.name}`,
    description: joined(' · ', cluster?.name !== ref.name && cluster?.name, text),
    tooltip: text,
    icon: mayBeOverdue ? 'unknown' : 'progressing',
    children: awaited.length > 0 ? () => awaited : undefined,
  };
}

function noteRows(report: Report): RowNode[] {
  const [time, others] = [timeNote(report), otherTroubleNote(report)];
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

function verdictRow(report: Report): RowNode {
  const label = headline(report);
  return {
    key: 'clear',
    label,
    tooltip: joined('\n\n', label, timeNote(report)),
    icon: verdictOf(report) === 'healthy' ? 'healthy' : 'unknown',
  };
}

/** The top level of the Findings view. */
export function findingRows(session: Session): RowNode[] {
  const report = session.report();
  const [first] = report.findings;
  const isCalm = verdictOf(report) !== 'trouble' && session.link().state === 'current';
  return [
    ...staleRows(session),
    ...(isCalm ? [verdictRow(report)] : []),
    ...paged(report.findings, (finding) => findingNode(finding, finding === first)),
    ...paged(report.waiting, waitingNode).map((node) => ({ ...node, key: `waiting ${node.key}` })),
    ...noteRows(report),
    ...(isCalm ? gapRows(report.gaps) : []),
  ];
}
