import { at, textAt } from '../../model/field';
import { sameKind, groupOf } from '../../model/ref';
import type { KindNames } from '../../model/source';
import { isPlaceholder, matchesPath, type Manifest, type Path } from '../../rules/lint/manifest';
import type { Identity } from './match';
import { PACK_HOVERS, particularFirst } from '../packs';

const NAMED_REFERENCES = particularFirst(PACK_HOVERS.flatMap(({ references }) => references ?? []));
const POINTING_ANNOTATIONS = PACK_HOVERS.flatMap((pack) => Object.entries(pack.pointingAnnotations ?? {}));

/** What the text at a path refers to. `home` is the namespace of the object that refers. */
export function referenceAt(
  manifest: Manifest,
  path: Path,
  home: string | undefined,
  kinds: readonly KindNames[],
): Identity | undefined {
  // On `infrastructureRef:` itself, or on any of its fields, the whole reference is meant.
  const reference =
    annotationAt(manifest, path) ??
    [path, path.slice(0, -1)].map((place) => typedAt(manifest, place, home, kinds)).find(Boolean) ??
    [path, [...path, 'name']].map((place) => namedAt(manifest, place, home)).find(Boolean);
  return isPlaceholder(reference?.name) ? undefined : reference;
}

function annotationAt({ value }: Manifest, path: Path): Identity | undefined {
  const kind = POINTING_ANNOTATIONS.find(([key]) => matchesPath(['metadata', 'annotations', key], path))?.[1];
  const [namespace, name] = textAt(value, ...path)?.split('/') ?? [];
  return kind && name ? { kind, namespace, name } : undefined;
}

function namedAt(manifest: Manifest, path: Path, home: string | undefined): Identity | undefined {
  const name = textAt(manifest.value, ...path);
  const entry = NAMED_REFERENCES.find(
    ({ on, tail }) =>
      (on?.some((kind) => sameKind(kind, manifest.kind)) ?? true) && matchesPath(tail, path.slice(-tail.length)),
  );
  if (!name || !entry) return undefined;
  const beside = path.at(-1) === 'name' ? textAt(manifest.value, ...path.slice(0, -1), 'namespace') : undefined;
  return {
    kind: { group: entry.target.group, kind: entry.target.kind },
    namespace: entry.namespace ?? beside ?? home,
    name,
  };
}

function typedAt(
  manifest: Manifest,
  path: Path,
  home: string | undefined,
  kinds: readonly KindNames[],
): Identity | undefined {
  const fields = at(manifest.value, ...path);
  const [name, apiVersion, resource] = ['name', 'apiVersion', 'resource'].map((key) => textAt(fields, key));
  const group = apiVersion
    ? groupOf(apiVersion)
    : [at(fields, 'apiGroup'), at(fields, 'group')].find((given) => typeof given === 'string');
  const written = textAt(fields, 'kind');
  const fitting = kinds.filter(
    (known) => (written ? known.kind === written : known.plural === resource) && known.group === (group ?? known.group),
  );
  const groups = new Set(fitting.map((known) => known.group));
  const kind = written && group !== undefined ? { group, kind: written } : groups.size === 1 ? fitting[0] : undefined;
  if (!name || !kind || path.length === 0 || ['User', 'Group'].includes(kind.kind)) return undefined;
  const namespace = textAt(fields, 'namespace') ?? home;
  return { kind: { group: kind.group, kind: kind.kind }, namespace, name };
}
