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
  /** For the ages of an object that no source holds. */
  now: number;
  sources: readonly Selected[];
  choices?: Choices;
  nearby?: readonly Manifest[];
}

/** What any file is while it is being typed. A YAML extension would report these a second time. */
const HALF_TYPED = ['yaml-syntax', 'object-incomplete'];

/** A file read against the open sources, at one moment. */
export class Reading {
  constructor(
    private readonly file: ManifestFile,
    private readonly context: ReadingContext,
  ) {}

  get sources(): readonly Selected[] {
    return this.context.sources;
  }

  annotations(): Annotations {
    const { file } = this;
    const { sources, nearby = [] } = this.context;
    const matches = file.manifests.flatMap((manifest) => this.matched(manifest) ?? []);
    // Of several clusters, the file is meant for the one that holds its objects.
    const homes = new Set(matches.flatMap((matched) => (matched.match.state === 'found' ? matched.match.site : [])));
    const [site, another] = homes.size > 0 ? homes : sources.flatMap(({ sites }) => sites);
    const snapshot = another ? undefined : site?.snapshot;
    const problems = lint(file, { nearby, snapshot }).filter(({ code }) => !HALF_TYPED.includes(code));
    const annotations: Annotations = { problems, hints: hintsFor(file), lenses: [] };
    for (const matched of matches) {
      annotations.lenses.push(...lensesFor(file.lines, matched, sources.length > 1));
      if (matched.match.state === 'found') problems.push(...findingsOn(file.lines, matched.manifest, matched.match));
    }
    return annotations;
  }

  /** What the source must read for the annotations. */
  needs(selected: Selected): Need[] {
    const identities = this.file.manifests.flatMap((manifest) => identityOf(manifest) ?? []);
    return [...needsOf(selected, identities), ...lintNeeds(this.file)];
  }

  /** What it must read for a hover or a definition there. */
  needsAt(selected: Selected, position: Position): Need[] {
    const hovered = this.spotAt(position);
    if (hovered?.found && hovered.found.selected.key !== selected.key) return [];
    const reference = this.referenceOf(hovered);
    if (reference) return needsOf(selected, [reference]);
    // A finalizer's controller and its log are read only for one who asks.
    return (hovered?.found && hovered.path.includes('finalizers') && statusOf(hovered.found)?.needs) || [];
  }

  hover(position: Position): Hover | undefined {
    const hovered = this.spotAt(position);
    if (!hovered) return undefined;
    const reference = this.referenceOf(hovered);
    const near = this.near(hovered);
    const text =
      finalizerHover(hovered) ??
      conditionHover(hovered) ??
      fieldHover(hovered) ??
      (reference && near.length > 0 ? referenceHover(reference, match(near, reference)) : undefined);
    return text && { ...text, range: this.file.lines.range(hovered.span) };
  }

  /** The live object, or else its manifest in this file. */
  definitions(position: Position): Definition[] {
    const hovered = this.spotAt(position);
    const reference = this.referenceOf(hovered);
    if (!hovered || !reference) return [];
    const origin = this.file.lines.range(hovered.span);
    const live = match(this.near(hovered), reference);
    if (live.state === 'found') return [{ origin, target: live.target }];
    if (live.state === 'ambiguous') return live.choices.map((target) => ({ origin, target }));
    return this.file.manifests
      .filter(({ kind, name }) => sameKind(kind, reference.kind) && name === reference.name)
      .filter(({ namespace }) => !namespace || namespace === (reference.namespace ?? namespace))
      .map((manifest) => ({ origin, range: this.file.lines.range(manifest.keySpan(['metadata', 'name'])) }));
  }

  private matched(manifest: Manifest): Matched | undefined {
    const { sources, choices } = this.context;
    const identity = sources.length > 0 ? identityOf(manifest) : undefined;
    return identity && { manifest, identity, match: match(sources, identity, choices) };
  }

  private spotAt(position: Position): (HoverTarget & { span: Span }) | undefined {
    const offset = this.file.lines.offset(position);
    const manifest = this.file.manifests.findLast((candidate) => candidate.spanOf().start <= offset);
    const entry = manifest?.entryAt(offset);
    if (!manifest || !entry) return undefined;
    const { packs, sources } = this.context;
    const own = this.matched(manifest)?.match;
    const found = own?.state === 'found' ? own : undefined;
    const now = found?.site.now ?? this.context.now;
    return { manifest, path: entry.path, span: entry.span, packs, now, sources, found };
  }

  private referenceOf(hovered: HoverTarget | undefined): Identity | undefined {
    if (!hovered) return undefined;
    const near = this.near(hovered);
    const kinds = near.length > 0 ? near.flatMap((one) => one.kinds) : hovered.packs.flatMap((pack) => pack.kinds);
    return referenceAt(
      hovered.manifest,
      hovered.path,
      hovered.found?.target.ref.namespace ?? hovered.manifest.namespace,
      kinds,
    );
  }

  /** A reference never leaves its object's cluster. */
  private near({ sources, found }: HoverTarget): readonly Selected[] {
    return found ? [{ ...found.selected, sites: [found.site] }] : sources;
  }
}
