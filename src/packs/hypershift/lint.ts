import { at } from '../../model/field';
import { parseDuration, parseTime } from '../../model/time';
import { setTo, type Rule, type PackLint } from '../../rules/lint/rule';
import { NODE_POOL, HOSTED_CLUSTER } from './kinds';

const PAUSED_UNTIL = ['spec', 'pausedUntil'];
const GRACE_PERIOD = ['metadata', 'annotations', 'hypershift.openshift.io/destroy-grace-period'];
const UNIT_WORDS: readonly [RegExp, string][] = [
  [/(?<=\d)(?:hours?|hrs?)/g, 'h'],
  [/(?<=\d)(?:minutes?|mins?)/g, 'm'],
  [/(?<=\d)(?:seconds?|secs?)/g, 's'],
];

export function isValidPause(value: unknown): boolean {
  return typeof value === 'string' && (/^(?:[Tt]rue|[Ff]alse)$/.test(value) || parseTime(value) !== undefined);
}

function intendedPause(written: string): string | undefined {
  if (/^(?:true|yes|on)$/i.test(written)) return 'true';
  if (/^(?:false|no|off)$/i.test(written)) return 'false';
  const [, day, minute = '00:00', second = ':00', zone = 'Z'] =
    /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d)(:\d\d)?)? ?(?:Z|UTC|([+-]\d\d:?\d\d))?$/i.exec(written) ?? [];
  const time = `${day}T${minute}${second}${zone.replace(/(?<=\d\d)(?=\d\d)/, ':')}`;
  return parseTime(time) === undefined ? undefined : time;
}

function intendedDuration(written: string): string | undefined {
  const compact = written.toLowerCase().replaceAll(' ', '');
  const duration = UNIT_WORDS.reduce((text, [word, unit]) => text.replace(word, unit), compact)
    .replace(/^(\d+)d(?:ays?)?$/, (_, days) => `${Number(days) * 24}h`)
    .replace(/^\d+$/, '$&s');
  return parseDuration(duration) === undefined ? undefined : duration;
}

const asWritten = (value: unknown): string => (typeof value === 'string' ? value : JSON.stringify(value));

const RULES: readonly Rule[] = [
  {
    code: 'paused-until-invalid',
    severity: 'error',
    kinds: [HOSTED_CLUSTER, NODE_POOL],
    *check({ value, kind }) {
      const pause = at(value, ...PAUSED_UNTIL);
      if (pause === undefined || isValidPause(pause)) return;
      const intended = intendedPause(asWritten(pause).trim());
      const message =
        typeof pause === 'boolean'
          ? `pausedUntil must be a string, so the API server rejects a bare ${pause}. Quote it.`
          : `pausedUntil is ${JSON.stringify(pause)}, which is neither "true", "false" nor an RFC 3339 time such as 2030-01-31T09:00:00Z. The ${kind.kind} will not be paused.`;
      yield { path: PAUSED_UNTIL, message, fixes: intended ? [setTo(PAUSED_UNTIL, intended)] : [] };
    },
  },
  {
    code: 'grace-period-invalid',
    severity: 'error',
    kinds: [HOSTED_CLUSTER],
    *check({ value }) {
      const period = at(value, ...GRACE_PERIOD);
      if (period === undefined || period === '') return;
      if (typeof period === 'string' && parseDuration(period) !== undefined) return;
      const intended = intendedDuration(asWritten(period));
      yield {
        path: GRACE_PERIOD,
        message: `destroy-grace-period is ${JSON.stringify(period)}, which is not a duration such as 600s or 1h30m. HyperShift stops reconciling a HostedCluster whose grace period it cannot parse.`,
        fixes: intended ? [setTo(GRACE_PERIOD, intended)] : [],
      };
    },
  },
];

export default { rules: RULES, kinds: [HOSTED_CLUSTER, NODE_POOL] } satisfies PackLint;
