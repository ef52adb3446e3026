import { conditionsAt, conditionsOf, type Condition } from '../../model/condition';
import type { ExplainedCondition, FinalizerStatus } from '../../model/diagnosis';
import { at, textAt } from '../../model/field';
import type { Hover } from '../../model/manifest';
import { finalizersOf } from '../../model/object';
import { plainLine } from '../../text/plain-text';
import { listed } from '../../text/plural';
import { sameKind, refLabel } from '../../model/ref';
import { conditionSpec, finalizerSpec, rulesFor, type Pack } from '../../rules/pack';
import { isFromAge } from '../../model/printed';
import { formatAge, formatTime } from '../../model/time';
import { matchesPath, type Manifest, type Path } from '../../rules/lint/manifest';
import type { Found, Identity, Match } from './match';
import type { Selected } from './selected';
import { absenceLine, staleness, statusLine, statusOf } from './status-line';
import { PACK_HOVERS, particularFirst } from '../packs';

export type HoverText = Omit<Hover, 'range'>;

/** A key of a manifest, and what is known of its object. */
export interface HoverTarget {
  manifest: Manifest;
  path: Path;
  packs: readonly Pack[];
  now: number;
  sources: readonly Selected[];
  found?: Found;
}

const LIFECYCLE_FIELDS = particularFirst(PACK_HOVERS.flatMap(({ fields }) => fields ?? []));
const LONGEST_FACT = 1500;
const CONDITION_LISTS = [
  ['status'],
  ['status', 'v1beta2'],
  ['status', 'deprecated', 'v1beta1'],
  ['status', 'providerStatus'],
];
const CONTROLLER_STATES: Readonly<Record<NonNullable<FinalizerStatus['controller']>['state'], string>> = {
  running: 'running',
  down: 'not running',
  missing: 'not running: it is gone',
  unknown: 'whether it runs is not known',
};

function facts(rows: Readonly<Record<string, string | undefined | false>>): HoverText['facts'] {
  return Object.entries(rows).flatMap(([label, text]) =>
    text ? [{ label, text: plainLine(text, LONGEST_FACT) }] : [],
  );
}

/** `prod-1`, or `prod-1 (stale for 2m)`. */
function sourceLabel({ found }: HoverTarget): string {
  const stale = found && staleness(found);
  return `${found?.selected.name}${stale ? ` (${stale})` : ''}`;
}

export function finalizerHover(hovered: HoverTarget): HoverText | undefined {
  const { manifest, path, packs, sources, found } = hovered;
  const isFinalizer = ['metadata', 'spec'].some((parent) => matchesPath([parent, 'finalizers', '*'], path));
  const name = isFinalizer ? textAt(manifest.value, ...path) : undefined;
  if (!name) return undefined;
  const spec = finalizerSpec(packs, manifest.kind, name);
  const live = found && statusOf(found)?.finalizers.find((finalizer) => finalizer.name === name);
  const [duty, leaks, controller] = [live?.duty ?? spec?.duty, live?.leaks ?? spec?.leaks, live?.controller];
  const isHeld = found && (live ?? finalizersOf(found.object).includes(name));
  const state = live?.blocked ? 'it blocks the deletion' : isHeld ? 'on the object' : 'not on the object';
  return {
    title: `${duty ? 'Finalizer' : 'Unknown finalizer'} ${name}`,
    text: duty ? undefined : 'Refloat does not know its duty, nor what leaks if it is removed.',
    facts: facts({
      Controller: controller ? `${controller.name}, ${CONTROLLER_STATES[controller.state]}` : spec?.releasedBy,
      Duty: duty,
      'Last error': live?.lastError,
      'Leaks if removed': leaks,
      [`In ${sourceLabel(hovered)}`]: found && state,
      'Live state': sources.length === 0 && 'connect, or open a dump, to see its controller and its last error',
    }),
  };
}

function stated({ status, reason, message }: Pick<ExplainedCondition, 'status' | 'reason' | 'message'>): string {
  return `${status}${reason ? ` (${reason})` : ''}${message ? `: ${message}` : ''}`;
}

export function conditionHover(hovered: HoverTarget): HoverText | undefined {
  const { manifest, path, packs, found, now } = hovered;
  const parent = CONDITION_LISTS.find((list) => matchesPath([...list, 'conditions'], path.slice(0, list.length + 1)));
  if (!parent) return undefined;
  const judged = (found && statusOf(found)?.conditions) ?? [];
  if (path.length === parent.length + 1) return computedHover(hovered, judged);
  const type = textAt(manifest.value, ...path.slice(0, parent.length + 2), 'type');
  if (!type) return undefined;

  const isIt = (condition: { type: string }): boolean => condition.type === type;
  const written = conditionsAt(manifest.value, ...parent, 'conditions').find(isIt);
  const live =
    found && [...conditionsAt(found.object, ...parent, 'conditions'), ...conditionsOf(found.object)].find(isIt);
  const reported: Condition | undefined = found ? live : written;
  const [own, computed] = [false, true].map((is) =>
    judged.find((condition) => isIt(condition) && (condition.computed ?? false) === is),
  );
  const spec = conditionSpec(packs, manifest.kind, type);
  const healthy = spec?.healthy ?? own?.healthyStatus;
  const since = reported?.since;
  return {
    title: `Condition ${type}`,
    text: spec?.meaning ?? own?.meaning ?? (healthy ? undefined : 'Refloat does not know what this condition means.'),
    facts: facts({
      'Healthy value': healthy === 'any' ? 'any: the status alone says nothing of health' : healthy,
      [found ? `Reported in ${sourceLabel(hovered)}` : 'Reported in this file']: reported
        ? stated(reported)
        : 'not at all',
      Since:
        since !== undefined &&
        `${isFromAge(formatTime(since)) ? '' : `${formatTime(since)}, `}${formatAge(now - since)} ago`,
      'Computed by Refloat': computed && stated(computed),
      Judged: !computed && own && (own.ok ? 'fine' : 'not as it should be'),
      'In this file': live && written && written.status !== live.status && `${written.status}, which is out of date`,
    }),
  };
}

/** On the `conditions` key: those that no controller reports, and so have no line of their own. */
function computedHover(hovered: HoverTarget, judged: readonly ExplainedCondition[]): HoverText | undefined {
  const computed = judged.filter((condition) => condition.computed);
  if (computed.length === 0) return undefined;
  return {
    title: `Computed by Refloat from ${sourceLabel(hovered)}`,
    facts: facts(Object.fromEntries(computed.map((condition) => [condition.type, stated(condition)]))),
  };
}

/** The key of an annotation or a label has dots of its own. */
function stepsOf(dotted: string): string[] {
  const [, above = dotted, key] = /^(.*?\b(?:annotations|labels))\.(.+)$/.exec(dotted) ?? [];
  return [...above.split('.'), ...(key ? [key] : [])];
}

export function fieldHover({ manifest, path, packs, now }: HoverTarget): HoverText | undefined {
  const lower = (steps: Path): string[] => steps.map((step) => String(step).toLowerCase());
  const field = LIFECYCLE_FIELDS.find(
    ({ on, pattern, anyCase }) =>
      (on?.some((kind) => sameKind(kind, manifest.kind)) ?? true) &&
      (anyCase ? matchesPath(lower(pattern), lower(path)) : matchesPath(pattern, path)),
  );
  const written = rulesFor(packs, manifest.kind)
    .flatMap(({ fields = {} }) => Object.entries(fields))
    .find(([key]) => matchesPath(stepsOf(key), path));
  const text = written?.[1] ?? field?.effect;
  if (!text) return undefined;
  const value = at(manifest.value, ...path);
  return {
    title: String(path.findLast((step) => typeof step === 'string')),
    text,
    facts: facts({ 'With this value': value !== undefined && field?.here?.(value, now) }),
  };
}

export function referenceHover({ kind, namespace, name }: Identity, target: Match): HoverText {
  if (target.state !== 'found') {
    const title = refLabel({ apiVersion: '', kind: kind.kind, namespace, name });
    if (target.state === 'ambiguous') {
      const names = listed([...new Set(target.choices.map(({ source }) => source.name))]);
      return { title, text: `${target.choices.length} objects in ${names} match.`, facts: [] };
    }
    const absences = target.absences.flatMap(({ selected, absence }) => {
      const line = absenceLine(selected, absence);
      return facts({ [`In ${selected.name}`]: `${line.title}. ${line.detail}` });
    });
    return { title, facts: absences };
  }
  const [finding] = target.site.findingsAbout(target.target.ref);
  return {
    title: refLabel(target.target.ref),
    facts: facts({
      [`In ${target.selected.name}`]: statusLine(target),
      Health: !staleness(target) && (statusOf(target)?.health ?? 'unknown'),
      Why: finding?.summary,
    }),
  };
}
