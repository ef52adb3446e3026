// Picks the error that an install failed of. src/dump/formats/install has already dropped those that passed.
import { listAt, numberAt, textAt, timeAt } from '../../model/field';
import { ERROR_ROLES } from '../../model/install';
import { refOf, type KubeObject } from '../../model/object';
import { isAtLeast, linksTo, named, type Fault, type LinkOrFault } from '../../rules/fault';
import type { Rules } from '../../rules/hooks';
import type { Inquiry } from '../../rules/inquiry';
import { statusMessage, type Message, type ObjectError } from '../../rules/message';
import { CLUSTER_OPERATOR, CLUSTER_VERSION } from '../openshift/kinds';
import { INSTALL } from './kinds';

interface Logged extends Message {
  role: string;
  about?: string;
}

const STAGE_WORK: Readonly<Record<string, string>> = {
  validation: 'The installer refuses the configuration or the account',
  infrastructure: 'The installer cannot create the infrastructure',
  api: 'The installer cannot reach the API server',
  bootstrap: 'Bootstrapping cannot finish',
  operators: 'The cluster cannot finish starting',
  destroy: 'The installer cannot destroy the cluster',
};

function loggedOf(install: KubeObject, inquiry: Inquiry): Logged[] {
  const logs = inquiry.seenLogs(install.metadata.name);
  return listAt(install.status, 'errors').map((error, index) => {
    const [text = '', role = '', about, container, time] = ['message', 'role', 'subject', 'log', 'lastTime'].map(
      (key) => textAt(error, key),
    );
    const path = logs.find((log) => log.container === container)?.path;
    const count = numberAt(error, 'count');
    const said = statusMessage(install, text, 'status', 'errors', index);
    const evidence = path
      ? { type: 'log' as const, ref: refOf(install), quote: text, count, path, line: numberAt(error, 'line'), time }
      : said.evidence;
    return { ...said, evidence, role, about, count, since: timeAt(error, 'firstTime'), relayed: role === 'poll' };
  });
}

/** Every healthy install polls in vain for a while, so a poll's answer only counts once the installer has given up. */
function errorsOf(install: KubeObject, inquiry: Inquiry): Logged[] {
  const hasFailed = textAt(install.status, 'outcome') === 'failed';
  return loggedOf(install, inquiry).filter(({ role }) => role !== 'timeout' && (hasFailed || role !== 'poll'));
}

function rankOf({ role }: Logged): number {
  return ERROR_ROLES.findIndex((known) => known === role);
}

/** What is in use, or does not answer, mostly waits on something else that fails. It ranks below the next role. */
function mayFollow(error: ObjectError | undefined): boolean {
  return error !== undefined && /^(?:dependency-in-use|network-error|throttled)$/.test(error.code);
}

function statementOf({ role, about }: Logged, stage: string): string {
  if (role === 'release-image') return 'The bootstrap host cannot pull the release image';
  if (role === 'service') return `The bootstrap host's ${about} service fails`;
  if (about?.startsWith('container ')) return `The ${about} keeps dying`;
  return `${STAGE_WORK[stage]}${about ? `, because of ${about}` : ''}`;
}

function firstLastingError(install: KubeObject, inquiry: Inquiry): Fault[] {
  const classified = new Map(inquiry.errors(install).map((error) => [error.text, error]));
  const rank = (error: Logged): number =>
    rankOf(error) + (error.role !== 'release-image' && mayFollow(classified.get(error.text)) ? 1.5 : 0);
  const all = errorsOf(install, inquiry).toSorted((a, b) => rank(a) - rank(b));
  const [first] = all;
  if (!first) return [];
  const { code = 'controller-error', basis = 'hint' } = classified.get(first.text) ?? {};
  const hasFailed = textAt(install.status, 'outcome') === 'failed';
  const stage = textAt(install.status, 'stage') ?? '';
  // The last word on the operators only names them, and they say more themselves.
  if (first.role === 'poll' && stage === 'operators' && !isAtLeast(basis, 'general')) return [];
  const isPull = first.role === 'release-image';
  return [
    {
      code: isPull ? 'image-pull-failed' : code,
      cause: install,
      basis: hasFailed && first.role !== 'poll' ? 'proven' : hasFailed && !isAtLeast(basis, 'hint') ? 'hint' : basis,
      text: statementOf(first, stage),
      quote: first.text,
      evidence: all.slice(0, 3).map(({ evidence }) => evidence),
      ...(hasFailed ? { settlesIn: 0 } : { since: first.since }),
    },
  ];
}

function timeout(install: KubeObject, inquiry: Inquiry): Fault[] {
  if (textAt(install.status, 'outcome') !== 'failed') return [];
  const last = loggedOf(install, inquiry).findLast(({ role }) => role === 'timeout');
  return [
    {
      code: 'install-timed-out',
      cause: install,
      basis: 'symptom',
      settlesIn: 0,
      unlessWaiting: true,
      text: 'The installer gave up waiting, and logged no error that says why',
      quote: last?.text,
      evidence: last ? [last.evidence] : [],
    },
  ];
}

function causesOf(install: KubeObject, inquiry: Inquiry): LinkOrFault[] {
  const stage = textAt(install.status, 'stage');
  const awaited = stage === 'operators' || stage === 'bootstrap' ? inquiry.seen(CLUSTER_OPERATOR) : [];
  return [
    ...firstLastingError(install, inquiry),
    ...linksTo(awaited, stage === 'operators' ? 'certain' : 'likely'),
    ...timeout(install, inquiry),
  ];
}

/** Operators go on after the installer has given up on them. */
function hasFinishedSince(install: KubeObject, inquiry: Inquiry): boolean {
  const isWaiting = /^(?:api|bootstrap|operators)$/.test(textAt(install.status, 'stage') ?? '');
  const gaveUp = timeAt(install.status, 'stageTime') ?? 0;
  return (
    isWaiting &&
    inquiry
      .seen(CLUSTER_VERSION)
      .flatMap((version) => listAt(version.status, 'history'))
      .some((entry) => textAt(entry, 'state') === 'Completed' && (timeAt(entry, 'completionTime') ?? 0) >= gaveUp)
  );
}

function failureBeforeDestroy(install: KubeObject, inquiry: Inquiry): Fault[] {
  const stage = textAt(install.status, 'failedStage');
  if (!stage) return [];
  const [first] = loggedOf(install, inquiry).toSorted((a, b) => rankOf(a) - rankOf(b));
  return [
    {
      code: 'install-destroyed',
      cause: install,
      basis: 'proven',
      severity: 'info',
      text: `${named(install)} failed in the ${stage} stage, and was then destroyed`,
      quote: first?.text,
      evidence: first ? [first.evidence] : [],
    },
  ];
}

const RULES: readonly Rules[] = [
  { kinds: [INSTALL], messages: errorsOf, inspect: causesOf, isExcused: hasFinishedSince, audit: failureBeforeDestroy },
];

export default RULES;
