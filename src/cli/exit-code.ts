export const EXIT = {
  /** Healthy, previewed or done. */
  healthy: 0,
  /** Errors or warnings; a plan that is blocked or unfinished; a leak. */
  trouble: 1,
  /** Bad usage, unreadable input or no connection. */
  unusable: 2,
  /** Nothing wrong was found, but a gap hides a cluster or its health. */
  unknown: 3,
  /** The time of a `wait` ran out. */
  timeout: 4,
} as const;
