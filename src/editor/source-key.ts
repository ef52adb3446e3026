import type { OpenSource } from './engine/protocol';

/** Differs for two sources of one name, such as a context called "admin" in two kubeconfigs. */
export function sourceKey(source: OpenSource | undefined): string {
  return JSON.stringify(source?.origin ?? null);
}
