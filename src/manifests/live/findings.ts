import type { FinalizerStatus } from '../../model/diagnosis';
import { at, listAt, textAt } from '../../model/field';
import { locate } from '../../model/guest';
import type { Problem } from '../../model/manifest';
import { refKey } from '../../model/ref';
import type { Finding } from '../../model/report';
import type { Lines } from '../lines';
import type { Manifest, Path } from '../../rules/lint/manifest';
import { isTarget, type Found } from './match';
import { staleness, statusOf } from './status-line';

const NAME = ['metadata', 'name'];

/** The findings that the object takes part in, each on the key that shows it. */
export function findingsOn(lines: Lines, manifest: Manifest, found: Found): Problem[] {
  const { source } = found.target;
  const stale = staleness(found);
  return found.site.findingsAbout(found.target.ref).map((finding) => ({
    origin: 'finding',
    range: lines.range(manifest.keySpan(keyOf(finding, manifest, found))),
    code: finding.code,
    severity: finding.severity,
    message: `${source.name}${stale ? ` (${stale})` : ''}: ${finding.summary}`,
    fixes: [],
    related: finding.chain.map((ref) => {
      // The message tells the story already, and a long list would push the key's own hover out of sight.
      const phase =
        (ref.guest ?? finding.site) === found.site.id
          ? found.site.diagnosis.status(locate(ref, undefined).ref)?.phase
          : undefined;
      const role = refKey(ref) === refKey(finding.cause) ? ' is the cause' : '';
      return { source, ref, site: finding.site, text: `${ref.kind} ${ref.name}${phase ? ` (${phase})` : ''}${role}` };
    }),
  }));
}

/** The evidence's own key, else a blocked finalizer or a bad condition, else the name. */
function keyOf(finding: Finding, manifest: Manifest, found: Found): Path {
  const { object } = found;
  const status = statusOf(found);
  const indexed = (list: Path, isIt: (item: unknown) => boolean): Path => [
    ...list,
    listAt(object, ...list).findIndex(isIt),
  ];
  const isBlamed = ({ name, controller }: FinalizerStatus): boolean =>
    finding.remedies.some(({ finalizer }) => finalizer === name) ||
    finding.chain.some((link) => controller?.ref && refKey(link) === refKey(controller.ref));
  const candidates = [
    ...finding.evidence.flatMap(({ ref, field }) => (ref && field && isTarget(found, ref) ? [field] : [])),
    ...(status?.finalizers ?? [])
      .filter(({ blocked }) => blocked)
      .toSorted((a, b) => Number(isBlamed(b)) - Number(isBlamed(a)))
      .map(({ name }) => indexed(['metadata', 'finalizers'], (item) => item === name)),
    ...(status?.conditions ?? [])
      .filter(({ ok }) => !ok)
      .map(({ type }) => indexed(['status', 'conditions'], (item) => textAt(item, 'type') === type)),
  ];
  const paths = candidates
    .map((candidate) => inFile(candidate, object, manifest.value))
    .filter((path) => path !== undefined);
  const [first = NAME] = paths;
  // Where the evidence names a whole list, its item is more exact.
  const path =
    paths.find((other) => other.length > first.length && first.every((step, index) => step === other[index])) ?? first;
  return typeof path.at(-1) === 'number' && textAt(manifest.value, ...path, 'type') ? [...path, 'type'] : path;
}

/** The file may list things in another order than the server does, so an item is found by what names it. */
function inFile(path: Path, live: unknown, written: unknown): Path | undefined {
  const [step, ...rest] = path;
  if (step === undefined) return [];
  const label = (item: unknown): unknown => textAt(item, 'type') ?? textAt(item, 'name') ?? JSON.stringify(item);
  const own =
    typeof step === 'number' ? listAt(written).findIndex((item) => label(item) === label(at(live, step))) : step;
  if (at(written, own) === undefined) return undefined;
  const below = inFile(rest, at(live, step), at(written, own));
  // Evidence about a key that is missing, such as a container's env, goes on what should hold it.
  if (!below) return at(live, step, ...rest.slice(0, 1)) === undefined ? [own] : undefined;
  return [own, ...below];
}
