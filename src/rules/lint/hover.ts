import type { GroupKind } from '../../model/ref';

/** A field or annotation that steers a lifecycle. */
export interface LifecycleField {
  /** Absent where it means the same on every kind. */
  on?: readonly GroupKind[];
  pattern: readonly string[];
  effect: string;
  /** What the value at hand will do. */
  here?: (value: unknown, now: number) => string | undefined;
}

export const annotation = (key: string): string[] => ['metadata', 'annotations', key];

export const oneOf =
  (effects: Readonly<Record<string, string>>) =>
  (value: unknown): string | undefined =>
    Object.entries(effects).find(([key]) => key === value)?.[1];
