export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

/** `45s`, `12m`, `26h`, `3d`. */
export function formatAge(milliseconds: number): string {
  const age = Math.max(0, milliseconds);
  if (age < 2 * MINUTE) return `${Math.floor(age / SECOND)}s`;
  if (age < 2 * HOUR) return `${Math.floor(age / MINUTE)}m`;
  return age < 2 * DAY ? `${Math.floor(age / HOUR)}h` : `${Math.floor(age / DAY)}d`;
}

/** An object's conditions mostly share their time. */
let lastFormatted = { time: NaN, text: '' };

export function formatTime(time: number): string {
  if (time !== lastFormatted.time) lastFormatted = { time, text: new Date(time).toISOString().replace('.000Z', 'Z') };
  return lastFormatted.text;
}

const UNITS: Readonly<Record<string, number>> = { ns: 1e-6, us: 1e-3, µs: 1e-3, ms: 1, s: SECOND, m: MINUTE, h: HOUR };
const DURATION_PART = /(\d+(?:\.\d*)?|\.\d+)(ns|us|µs|ms|s|m|h)/gy;

/** Reads a duration as Go does (`90s`, `1h30m`), in milliseconds. */
export function parseDuration(text: string): number | undefined {
  const unsigned = text.replace(/^[+-]/, '');
  if (unsigned === '0') return 0;
  let total = 0;
  let read = 0;
  for (const [part, amount, unit = ''] of unsigned.matchAll(DURATION_PART)) {
    total += Number(amount) * (UNITS[unit] ?? 0);
    read += part.length;
  }
  if (read === 0 || read < unsigned.length) return undefined;
  return text.startsWith('-') ? -total : total;
}

/** Reads RFC 3339 as strictly as Go does; `Date.parse` alone takes much more. */
export function parseTime(text: string): number | undefined {
  const day = /^(\d{4}-\d\d-\d\d)T(?:[01]\d|2[0-3]):\d\d:\d\d(?:\.\d+)?(?:Z|[+-]\d\d:\d\d)$/.exec(text)?.[1];
  const time = Date.parse(text);
  if (!day || Number.isNaN(time)) return undefined;
  return new Date(day).toISOString().startsWith(day) ? time : undefined;
}
