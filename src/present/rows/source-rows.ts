// The top level of both views: one source's own rows, or a row for each of several.
import type { Finding, Report, Silence } from '../../model/report';
import type { Session } from '../../model/session';
import type { SourceId } from '../../model/source-id';
import { counted, listed } from '../../text/plural';
import { contextsReport } from '../contexts-report';
import { isAlarm } from '../report-scope';
import { isForContext } from '../silences';
import { contextsView, type SharedCause } from '../view/contexts';
import { overview } from '../view/report';
import { clusterRows } from './cluster-rows';
import { findingNode, findingRows, NEW, unusedSilenceRows } from './finding-rows';
import { joined, paged, type RowNode } from './node';
import { SOURCE_RANKS, type RowIcon, type RowMark } from './row';
import { asLastSeen } from './stale-rows';

export interface TreeSource {
  entry: string;
  source: SourceId;
  session: Session;
  followsGuests: boolean;
  /** The ids of the findings at the user's last look. */
  seen?: ReadonlySet<string>;
}

interface Member {
  from: TreeSource;
  finding: Finding;
}

const MOST_IN_A_BADGE = 99;
/** A source with more findings stays folded, so that it does not push the others out of sight. */
const MOST_UNFOLDED = 8;

function stamped(nodes: readonly RowNode[], source: SourceId, isLive: boolean): RowNode[] {
  return nodes.map(({ children, tags, ...node }) => ({
    ...node,
    source,
    tags: tags && isLive ? [...tags, 'live'] : tags,
    children: children && (() => stamped(children(), source, isLive)),
  }));
}

/** Every row carries its source, down to the last, so that no command has to guess it. */
function belongingTo({ source, session }: TreeSource, nodes: readonly RowNode[]): RowNode[] {
  const current = session.link().state === 'stale' ? asLastSeen(nodes) : nodes;
  return stamped(current, source, session.origin.type === 'cluster');
}

const isNew = ({ from, finding }: Member): boolean => from.seen?.has(finding.id) === false;

function countMark(count: number, words: string): RowMark {
  return { badge: count > MOST_IN_A_BADGE ? '9+' : String(count), words, isAlarm: true };
}

function verdictOn(session: Session): { rank: number; icon: RowIcon; words: string; mark: RowMark } {
  const report = session.report();
  const { verdict, headline, counts } = overview(session, report);
  const { state } = session.link();
  const unsure = { badge: '?', words: state === 'current' ? 'not all is known' : 'not current', isAlarm: false };
  if (state === 'loading') return { rank: SOURCE_RANKS.loading, icon: 'loading', words: 'reading…', mark: unsure };
  if (state === 'stale')
    return { rank: SOURCE_RANKS.unread, icon: 'stale', words: `stale · ${headline}`, mark: unsure };
  if (verdict === 'unknown') return { rank: SOURCE_RANKS.unknown, icon: 'unknown', words: headline, mark: unsure };
  if (verdict === 'healthy') {
    const mark = { badge: '✓', words: 'healthy', isAlarm: false };
    return { rank: SOURCE_RANKS.healthy, icon: 'healthy', words: headline, mark };
  }
  const onlyWarns = counts.findings > 0 && report.findings.every(({ severity }) => severity !== 'error');
  const icon = onlyWarns ? 'warning' : 'error';
  const mark =
    counts.findings > 0 ? countMark(counts.findings, headline) : { badge: '!', words: 'stuck', isAlarm: true };
  return { rank: SOURCE_RANKS[icon], icon, words: headline, mark };
}

function sourceNode(from: TreeSource, rows: () => RowNode[]): RowNode {
  const { entry, source, session, followsGuests } = from;
  const { origin } = session;
  const { rank, icon, words, mark } = verdictOn(session);
  const { tally, stale, counts } = overview(session, session.report());
  const where = origin.type === 'cluster' ? `${origin.server} as ${origin.user}` : `Dump: ${listed(origin.paths)}`;
  return {
    // VS Code unfolds a row by itself only when it is new, and the verdict comes last.
    key: joined(' ', source.key, icon === 'loading' && 'loading'),
    entry,
    source,
    rank,
    icon,
    mark,
    label: source.name,
    description: joined(' · ', origin.type === 'dump' && 'dump', words, tally),
    tooltip: joined(
      '\n\n',
      joined('\n', source.name, where, followsGuests && 'Trails are followed into guest clusters.'),
      joined('\n', words, tally),
      stale?.reason,
    ),
    tags: ['source', 'open', origin.type === 'dump' ? 'dump' : followsGuests ? 'guests-on' : 'guests-off'],
    open: icon !== 'healthy' && counts.findings <= MOST_UNFOLDED,
    children: () => belongingTo(from, rows()),
  };
}

function worstFirst(sources: readonly TreeSource[], toNode: (from: TreeSource) => RowNode): RowNode[] {
  return sources
    .map((from) => ({ node: toNode(from), alarms: from.session.report().findings.filter(isAlarm).length }))
    .toSorted(
      (a, b) =>
        (a.node.rank ?? 0) - (b.node.rank ?? 0) || b.alarms - a.alarms || a.node.label.localeCompare(b.node.label),
    )
    .map(({ node }) => node);
}

/** Findings that say the same of several clusters, the widest cause first. What is not current speaks only for itself. */
function sharedCauses(sources: readonly TreeSource[]): { cause: SharedCause; members: Member[] }[] {
  const current = sources.filter(({ session }) => session.link().state === 'current');
  const byEntry = new Map(current.map((from) => [from.entry, from]));
  const readings = current.map(
    ({ entry, session }) => ({ context: entry, state: 'read', session, report: session.report() }) as const,
  );
  const { shared, sharedCauseOf } = contextsView(contextsReport(readings));
  const members = new Map(shared.map((cause): [SharedCause, Member[]] => [cause, []]));
  for (const [{ context = '', ...finding }, cause] of sharedCauseOf) {
    const from = byEntry.get(context);
    if (from) members.get(cause)?.push({ from, finding });
  }
  // One finding that holds up many clusters is said once as it is.
  return [...members].flatMap(([cause, all]) => (all.length > 1 ? { cause, members: all } : []));
}

function memberNode(member: Member): RowNode {
  const { from, finding } = member;
  const node = findingNode(from.session, finding, false);
  const [owned = node] = belongingTo(from, [node]);
  return {
    ...owned,
    key: `${from.source.key} ${node.key}`,
    label: `${from.source.name}: ${(finding.cluster ?? finding.cause).name}`,
    mark: isNew(member) ? NEW : undefined,
  };
}

function sharedNode({ finding, clusters }: SharedCause, members: Member[]): RowNode {
  const names = listed([...new Set(members.map(({ from }) => from.source.name))]);
  const reach = counted(clusters.length, 'cluster');
  const sorted = members.toSorted((a, b) => a.from.source.name.localeCompare(b.from.source.name));
  return {
    key: `shared ${finding.code} ${finding.cause.kind}`,
    label: `${reach}: ${finding.title}`,
    description: `in ${names}`,
    tooltip: `One cause hits ${reach}, in ${names}. In the first:\n\n${finding.summary}`,
    icon: finding.severity,
    mark: members.some(isNew) ? NEW : undefined,
    children: () => paged(sorted, memberNode),
  };
}

/** Those that have ended, or that match nothing in any open source that they are for. */
function unusedInAll(sources: readonly TreeSource[]): Report['unusedSilences'] {
  const keyOf = ({ path, line, reason }: Silence): string => JSON.stringify([path, line, reason]);
  const unusedIn = ({ session }: TreeSource): NonNullable<Report['unusedSilences']> =>
    session.link().state === 'current' ? (session.report().unusedSilences ?? []) : [];
  const mayMatchIn = (from: TreeSource, silence: Silence): boolean =>
    isForContext(silence, from.session.name) && unusedIn(from).every((other) => keyOf(other) !== keyOf(silence));
  const all = new Map(sources.flatMap(unusedIn).map((silence) => [keyOf(silence), silence]));
  return [...all.values()].filter(
    (silence) => silence.state === 'ended' || !sources.some((from) => mayMatchIn(from, silence)),
  );
}

export function clustersView(sources: readonly TreeSource[], isFleet: boolean): RowNode[] {
  if (!isFleet) return sources.flatMap((from) => belongingTo(from, clusterRows(from.session)));
  return worstFirst(sources, (from) => sourceNode(from, () => clusterRows(from.session, false)));
}

export function findingsView(sources: readonly TreeSource[], isFleet: boolean): RowNode[] {
  if (!isFleet) return sources.flatMap((from) => belongingTo(from, findingRows(from.session, from.seen)));
  const shared = sharedCauses(sources);
  const members = shared.flatMap((one) => one.members);
  function ownRows(from: TreeSource): RowNode[] {
    const above = new Set(members.flatMap((member) => (member.from === from ? member.finding.id : [])));
    const own = from.session.report().findings.filter(({ id }) => !above.has(id));
    const pointer: RowNode = {
      key: 'shared',
      label: `${above.size} shared with other clusters`,
      description: 'above',
      icon: 'above',
    };
    return [...(above.size > 0 ? [pointer] : []), ...findingRows(from.session, from.seen, own)];
  }
  return [
    ...paged(shared, (one) => sharedNode(one.cause, one.members)),
    ...worstFirst(sources, (from) => sourceNode(from, () => ownRows(from))),
    ...unusedSilenceRows({ unusedSilences: unusedInAll(sources) }).map((node) => ({
      ...node,
      rank: SOURCE_RANKS.idle,
    })),
  ];
}
