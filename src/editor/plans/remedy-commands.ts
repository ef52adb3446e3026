/** `run-posthook` is `refloat.runPosthook`. */
export function remedyCommandId(remedy: string): string {
  return `refloat.${remedy.replaceAll(/-(.)/g, (_, letter: string) => letter.toUpperCase())}`;
}
