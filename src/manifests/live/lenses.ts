import type { FinalizerStatus } from '../../model/diagnosis';
import { listAt } from '../../model/field';
import { siteLabel } from '../../model/guest';
import type { Lens, Located } from '../../model/manifest';
import { plainLine } from '../../text/plain-text';
import { listed } from '../../text/plural';
import { refKey, refLabel } from '../../model/ref';
import type { RemedyOffer } from '../../model/report';
import type { Lines } from '../lines';
import type { Manifest } from '../../rules/lint/manifest';
import { identityKey, isTarget, type Found, type Identity, type Match } from './match';
import { absenceLine, staleness, statusLine, statusOf } from './status-line';

export interface Matched {
  manifest: Manifest;
  identity: Identity;
  match: Match;
}

const FINALIZERS = ['metadata', 'finalizers'];
const LONGEST_ERROR = 80;

/** One lens for all the sources that lack it in the same way. */
function absenceLenses(line: number, { absences }: Match & { state: 'absent' }): Lens[] {
  const all = absences.map(({ selected, absence }) => ({
    name: selected.name,
    absence,
    ...absenceLine(selected, absence),
  }));
  return [...new Map(all.map((one) => [one.title, one])).values()].map(({ title, detail, absence }) => {
    const names = all.flatMap((one) => (one.title === title ? one.name : []));
    return { line, title: `${listed(names)}: ${title}`, state: absence, tooltip: detail };
  });
}

/** `isOneOfMany`: several sources are open, so a lens away from the status line names its own. */
export function lensesFor(lines: Lines, { manifest, identity, match }: Matched, isOneOfMany: boolean): Lens[] {
  const { line } = lines.position(manifest.spanOf().start);
  const choose = (title: string, choices: Located[]): Lens => ({
    line,
    title,
    action: { type: 'choose', key: identityKey(identity), choices },
  });
  if (match.state === 'ambiguous') {
    const { choices } = match;
    const names = listed([...new Set(choices.map(({ source }) => source.name))]);
    const fit =
      choices.length > 1 ? `${choices.length} objects match; choose one…` : 'another object matches; choose it…';
    return [{ ...choose(`${names}: ${fit}`, choices), state: 'ambiguous' }];
  }
  if (match.state === 'absent') return absenceLenses(line, match);

  const { selected, site, target } = match;
  const isStale = staleness(match) !== undefined;
  const where = [siteLabel(target.site), identity.namespace ? undefined : target.ref.namespace]
    .filter(Boolean)
    .join(', ');
  const findings = site.findingsAbout(target.ref);
  // Nothing may be written from stale data, so nothing is offered.
  const offers = isStale ? [] : findings.flatMap(({ remedies }) => remedies);
  const own = offers.filter((offer) => isTarget(match, offer.target));
  // One lens for each remedy, on this object if it has it. The last resort stands beside its finalizer.
  const remedies = [...own, ...offers].filter(
    (offer, index, all) => !offer.finalizer && all.findIndex(({ id }) => id === offer.id) === index,
  );
  const isCluster = findings.some(({ cluster }) => cluster && refKey(cluster) === refKey(target.ref));
  const reconcile: Lens = {
    line,
    title: 'Reconcile Cluster',
    tooltip: `Preview the least forceful remedy for each finding of ${refLabel(target.ref)}`,
    action: { type: 'reconcile', target },
  };
  const isUnderWay = !isStale && statusOf(match)?.health === 'progressing';
  const follow: Lens = {
    line,
    title: 'Follow',
    tooltip: `Show the steps of ${refLabel(target.ref)}, and tell when it is done or stuck`,
    action: { type: 'follow', target },
  };
  const cluster = site.diagnosis.clusterOf(target.ref);
  const mayBeChecked =
    !isStale && cluster && refKey(cluster) === refKey(target.ref) && statusOf(match)?.phase !== 'Deleting';
  const preflight: Lens = {
    line,
    title: 'Preflight…',
    tooltip: `List all that would hold a deletion or an upgrade of ${refLabel(target.ref)}`,
    action: { type: 'preflight', target },
  };
  return [
    {
      line,
      title: `${selected.name}${where && ` (${where})`}: ${statusLine(match)}`,
      state: isStale ? 'stale' : (statusOf(match)?.health ?? 'unknown'),
      tooltip: `Open ${refLabel(target.ref)} as ${selected.name} has it`,
      action: { type: 'open', target },
    },
    ...findings
      .slice(0, 1)
      .map(({ summary }): Lens => ({ line, title: 'Why?', tooltip: summary, action: { type: 'why', target } })),
    ...remedies.map((offer) => remedyLens(line, offer.title, offer, target)),
    ...(isCluster && remedies.length > 0 ? [reconcile] : []),
    ...(isUnderWay && !selected.isDump ? [follow] : []),
    ...(mayBeChecked ? [preflight] : []),
    ...(match.choices ? [choose('Choose another…', match.choices)] : []),
    ...finalizerLenses(lines, manifest, match, own, isOneOfMany),
  ];
}

function remedyLens(line: number, title: string, offer: RemedyOffer, { source, site }: Located): Lens {
  return {
    line,
    title,
    tooltip: `Preview: ${offer.title}, for ${refLabel(offer.target)} in ${source.name}`,
    action: { type: 'remedy', offer, source, site },
  };
}

/** Go puts an error's cause at its end. */
function endOf(error: string): string {
  const line = plainLine(error);
  return line.length > LONGEST_ERROR ? `…${line.slice(-LONGEST_ERROR).replace(/^\S*\s/, '')}` : line;
}

/** What holds it up now. Its duty is the last choice, since much of that may be done. */
function reasonOf({ duty, controller, lastError }: FinalizerStatus, found: Found): string {
  if (controller?.state === 'down' || controller?.state === 'missing')
    return `${controller.name} is ${controller.state}`;
  const steps = statusOf(found)?.steps ?? [];
  const at = steps.findIndex(({ state }) => state === 'current');
  const step = steps[at];
  const [next] = found.site.findingsAbout(found.target.ref).flatMap(({ chain }) => {
    const index = chain.findIndex((link) => isTarget(found, link));
    return index < 0 ? [] : chain.slice(index + 1, index + 2);
  });
  const awaited = step?.waitsOn?.[0] ?? next;
  const wait = awaited && `waits on ${awaited.kind} ${awaited.name}`;
  if (step) return [wait, `step ${at + 1} of ${steps.length}: ${step.title}`].filter(Boolean).join(', at ');
  return (lastError && endOf(lastError)) ?? wait ?? (duty ? `it has yet to ${duty}` : 'unknown finalizer');
}

/** On the finalizer's own line, or above `metadata` where the file does not list it. */
function finalizerLenses(
  lines: Lines,
  manifest: Manifest,
  found: Found,
  offers: RemedyOffer[],
  namesSource: boolean,
): Lens[] {
  const isStale = staleness(found) !== undefined;
  const where = namesSource ? `${found.selected.name}: ` : '';
  const blocked = (statusOf(found)?.finalizers ?? []).filter((finalizer) => finalizer.blocked);
  return blocked.flatMap((finalizer) => {
    const { name } = finalizer;
    const index = listAt(manifest.value, ...FINALIZERS).indexOf(name);
    const { line } = lines.position(manifest.keySpan(index < 0 ? ['metadata'] : [...FINALIZERS, index]).start);
    const reason = reasonOf(finalizer, found);
    // Those that the file does not list share one line, which has no room for several reasons.
    const why = index >= 0 || blocked.length === 1 ? `: ${plainLine(reason)}` : '';
    const release = offers.find((offer) => offer.finalizer === name);
    const lens: Lens = {
      line,
      title: `${where}${isStale ? 'Last seen blocked' : 'Blocked'} by finalizer ${name}${why}`,
      state: isStale ? 'stale' : 'stuck',
      tooltip: finalizer.lastError ?? reason,
      action: { type: 'why', target: found.target },
    };
    return release ? [lens, remedyLens(line, 'Release…', release, found.target)] : [lens];
  });
}
