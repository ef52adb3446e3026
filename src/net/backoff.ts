/** Doubles with each failure. The jitter keeps callers that failed together from returning together. */
export function backoff(failures: number, first: number, longest = Infinity): number {
  return Math.min(longest, first * 2 ** (failures - 1)) * (0.75 + Math.random() / 4);
}
