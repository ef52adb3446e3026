// The parts of the docs that are written from the packs. Each stands between two comments that name it.
import { readFileSync } from 'node:fs';
import { kindsOf, readPacks } from './pack-data.mjs';

const PAGES = ['docs/connecting.md', 'docs/findings.md', 'docs/packs.md'];
const PART = /(<!-- generated: (\S+) -->\n)[^]*?(<!-- end generated -->)/g;
/** Kinds that Refloat makes up from files, such as an installer's log. No server has them. */
const OWN_GROUPS = '.refloat';

const sorted = (texts) => [...new Set(texts)].toSorted((a, b) => (a < b ? -1 : 1));
const code = (text) => `\`${text}\``;
const wrapped = (words) => words.join(', ').match(/\S.{0,110}(?= |$)/g);

/** As a pack would write it. */
function duration(milliseconds) {
  const minutes = milliseconds / 60_000;
  return `${minutes >= 60 ? `${Math.floor(minutes / 60)}h` : ''}${minutes % 60 || minutes === 0 ? `${minutes % 60}m` : ''}`;
}

/** The values of `[key, value]` pairs by their key, in the order in which the keys first come. */
function folded(pairs) {
  const byKey = new Map();
  for (const [key, value] of pairs) byKey.set(key, [...(byKey.get(key) ?? []), value]);
  return [...byKey];
}

const codesOf = (packs) => packs.flatMap((pack) => Object.entries(pack.codes)).toSorted(([a], [b]) => (a < b ? -1 : 1));

function codes(packs) {
  return codesOf(packs)
    .map(([name, { meaning, cause }]) => `- ${code(name)}: ${meaning}${cause ? ` (${cause})` : ''}\n`)
    .join('');
}

function settling(packs) {
  return folded(codesOf(packs).map(([name, { settlesIn }]) => [settlesIn, code(name)]))
    .filter(([time]) => time !== undefined)
    .toSorted(([a], [b]) => a - b)
    .map(([time, names]) => `- ${duration(time)}: ${names.join(', ')}\n`)
    .join('');
}

function timesOf({ limits: named = {}, conditions = {} }) {
  const busy = Object.entries(conditions).flatMap(([type, { busyFor }]) => (busyFor ? [[busyFor, type]] : []));
  return [
    ...Object.entries(named).map(([limit, time]) => `${code(limit)} ${duration(time)}`),
    ...folded(busy).map(([time, types]) => `${types.join(' or ')} ${duration(time)}`),
  ].join(', ');
}

function labelsOf({ group, kind }) {
  const any = group.includes('*') ? 'any kind' : `any kind in ${group.map(code).join(' or ')}`;
  return kind.map((one) => (one === '*' ? any : /[*?]/.test(one) ? code(one) : one));
}

function limits(packs) {
  return packs
    .flatMap(({ name, kinds }) => {
      const lines = folded(kinds.map((kind) => [timesOf(kind), labelsOf(kind)]))
        .filter(([times]) => times)
        .map(([times, labels]) => `  - ${labels.flat().join(', ')}: ${times}\n`);
      return lines.length > 0 ? [`- **${name}**\n`, ...lines] : [];
    })
    .join('');
}

/** The kinds that a pack declares, that its links lead to, and that its expressions read. */
function kindsReadBy(pack) {
  const found = kindsOf(pack);
  JSON.stringify(pack.kinds, (_key, value) => {
    if (typeof value?.group === 'string' && typeof value.kind === 'string') found.push(value);
    for (const [, group, kind] of value?.source?.matchAll(/\b(?:get|list|absent)\(['"](.*?)['"], ['"](\w+)/g) ?? [])
      found.push({ group, kind });
    return value;
  });
  return found;
}

function role(packs) {
  const kinds = packs.flatMap(kindsReadBy);
  const core = kinds.filter(({ group, kind, plural }) => group === '' && plural && kind !== 'Secret');
  const groups = [...kinds.map(({ group }) => group), ...packs.flatMap(({ alsoReads = [] }) => alsoReads)];
  const list = (items) => [`      [${wrapped(sorted(items)).join('\n       ')}]`];
  return [
    '```yaml',
    'apiVersion: rbac.authorization.k8s.io/v1',
    'kind: ClusterRole',
    'metadata:',
    '  name: refloat-reader',
    'rules:',
    '  - verbs: [get, list, watch]',
    "    apiGroups: ['']",
    '    resources:',
    ...list([...core.map(({ plural }) => plural), 'pods/log']),
    '  - verbs: [get, list, watch]',
    "    resources: ['*']",
    '    apiGroups:',
    ...list(groups.filter((group) => group && !group.endsWith(OWN_GROUPS))),
    '```\n',
  ].join('\n');
}

const PARTS = {
  codes,
  limits,
  role,
  settling,
  packs: (packs) => `${wrapped(packs.map(({ name }) => code(name))).join('\n')}\n`,
};

/** Each page, as it should be. */
export function generatedPages(root = 'src/packs') {
  const packs = readPacks(root);
  const fill = (_whole, start, name, end) => `${start}\n${PARTS[name](packs)}\n${end}`;
  return PAGES.map((path) => ({ path, text: readFileSync(path, 'utf8').replace(PART, fill) }));
}
