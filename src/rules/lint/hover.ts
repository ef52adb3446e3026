import type { GroupKind } from '../../model/ref';

/** A field whose hover depends on its value. One of plain text is in the pack's `fields`. */
export interface LifecycleField {
  /** Absent where it means the same on every kind. */
  on?: readonly GroupKind[];
  pattern: readonly string[];
  /** Its reader takes keys in any case. */
  anyCase?: boolean;
  effect: string;
  /** What the value at hand will do. */
  here?: (value: unknown, now: number) => string | undefined;
}

export const annotation = (key: string): string[] => ['metadata', 'annotations', key];

export const oneOf =
  (effects: Readonly<Record<string, string>>) =>
  (value: unknown): string | undefined =>
    Object.entries(effects).find(([key]) => key === value)?.[1];

/** A field that holds a bare name. One that also gives its kind needs no entry. */
export interface NamedReference {
  /** Absent where the field means the same on every kind. */
  on?: readonly GroupKind[];
  /** The end of its path. */
  tail: readonly string[];
  target: GroupKind;
  namespace?: string;
}

/** The default export of a pack's `hovers.ts`. */
export interface PackHovers {
  fields?: readonly LifecycleField[];
  references?: readonly NamedReference[];
  /** Annotations whose value is the `namespace/name` of an object of that kind. */
  pointingAnnotations?: Readonly<Record<string, GroupKind>>;
}
