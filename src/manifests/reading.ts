import type { Span, Annotations, Definition, Hover, Position } from '../model/manifest';
import type { Need } from '../model/source';
import type { Pack } from '../rules/pack';
import type { ManifestFile } from './file';
import { hintsFor } from './hints';
import { lint, lintNeeds } from './lint';
import { findingsOn } from './live/findings';
import { conditionHover, fieldHover, finalizerHover, referenceHover, type HoverTarget } from './live/hover';
import { lensesFor, type Matched } from './live/lenses';
import { identityOf, match, needsOf, type Choices, type Identity } from './live/match';
import { referenceAt } from './live/references';
import type { Selected } from './live/selected';
import { statusOf } from './live/status-line';
import type { Manifest } from '../rules/lint/manifest';
import { sameKind } from '../model/ref';

export interface ReadingContext {
  packs: readonly Pack[];
  /** For ages where no source gives the time. */
  now: number;
  selected?: Selected;
  choices?: Choices;
  nearby?: readonly Manifest[];
}

/** What any file is while it is being typed. A YAML extension would report these a second time. */
const HALF_TYPED = ['yaml-syntax', 'object-incomplete'];

/** A file read against the selected source, at one moment. */
export class Reading {
  constructor(
    private readonly file: ManifestFile,
    private readonly context: ReadingContext,
  ) {}

  annotations(): Annotations {
    const { file } = this;
    const { selected, nearby = [] } = this.context;
    const matches = file.manifests.flatMap((manifest) => this.matched(manifest) ?? []);
    // Of several clusters in one dump, the file is meant for the one that holds its objects.
    const homes = new Set(matches.flatMap((matched) => (matched.match.state === 'found' ? matched.match.site : [])));
    const [site, another] = homes.size > 0 ? homes : (selected?.sites ?? []);
    const snapshot = another ? undefined : site?.snapshot;
    const problems = lint(file, { nearby, snapshot }).filter(({ code }) => !HALF_TYPED.includes(code));
    const annotations: Annotations = { problems, hints: hintsFor(file), lenses: [] };
    if (!selected) return annotations;
    for (const matched of matches) {
      annotations.lenses.push(...lensesFor(selected, file.lines, matched));
      if (matched.match.state === 'found')
        problems.push(...findingsOn(selected, file.lines, matched.manifest, matched.match));
    }
    return annotations;
  }

  /** What the source must read for the annotations. */
  needs(): Need[] {
    const { selected } = this.context;
    const identities = this.file.manifests.flatMap((manifest) => identityOf(manifest) ?? []);
    return selected ? [...needsOf(selected, identities), ...lintNeeds(this.file)] : [];
  }

  /** What it must read for a hover or a definition there. */
  needsAt(position: Position): Need[] {
    const { selected } = this.context;
    const hovered = this.spotAt(position);
    const reference = this.referenceOf(hovered);
    if (selected && reference) return needsOf(selected, [reference]);
    // A finalizer's controller and its log are read only for one who asks.
    return (hovered?.found && hovered.path.includes('finalizers') && statusOf(hovered.found)?.needs) || [];
  }

  hover(position: Position): Hover | undefined {
    const hovered = this.spotAt(position);
    if (!hovered) return undefined;
    const { selected } = this.context;
    const reference = this.referenceOf(hovered);
    const near = this.near(hovered);
    const text =
      finalizerHover(hovered) ??
      conditionHover(hovered) ??
      fieldHover(hovered) ??
      (selected && near && reference && referenceHover(selected, reference, match(near, reference)));
    return text && { ...text, range: this.file.lines.range(hovered.span) };
  }

  /** The live object, or else its manifest in this file. */
  definitions(position: Position): Definition[] {
    const hovered = this.spotAt(position);
    const reference = this.referenceOf(hovered);
    if (!hovered || !reference) return [];
    const origin = this.file.lines.range(hovered.span);
    const near = this.near(hovered);
    const live = near && match(near, reference);
    if (live?.state === 'found') return [{ origin, target: live.target }];
    if (live?.state === 'ambiguous') return live.choices.map((target) => ({ origin, target }));
    return this.file.manifests
      .filter(({ kind, name }) => sameKind(kind, reference.kind) && name === reference.name)
      .filter(({ namespace }) => !namespace || namespace === (reference.namespace ?? namespace))
      .map((manifest) => ({ origin, range: this.file.lines.range(manifest.keySpan(['metadata', 'name'])) }));
  }

  private matched(manifest: Manifest): Matched | undefined {
    const { selected, choices } = this.context;
    const identity = identityOf(manifest);
    return selected && identity && { manifest, identity, match: match(selected, identity, choices) };
  }

  private spotAt(position: Position): (HoverTarget & { span: Span }) | undefined {
    const offset = this.file.lines.offset(position);
    const manifest = this.file.manifests.findLast((candidate) => candidate.spanOf().start <= offset);
    const entry = manifest?.entryAt(offset);
    if (!manifest || !entry) return undefined;
    const { packs, selected } = this.context;
    const own = this.matched(manifest)?.match;
    const found = own?.state === 'found' ? own : undefined;
    const now = (found?.site ?? selected?.sites[0])?.now ?? this.context.now;
    return { manifest, path: entry.path, span: entry.span, packs, now, selected, found };
  }

  private referenceOf(hovered: HoverTarget | undefined): Identity | undefined {
    if (!hovered) return undefined;
    const kinds = hovered.selected?.kinds ?? hovered.packs.flatMap((system) => system.kinds);
    return referenceAt(
      hovered.manifest,
      hovered.path,
      hovered.found?.target.ref.namespace ?? hovered.manifest.namespace,
      kinds,
    );
  }

  /** A reference never leaves its object's cluster. */
  private near({ selected, found }: HoverTarget): Selected | undefined {
    return selected && found ? { ...selected, sites: [found.site] } : selected;
  }
}
