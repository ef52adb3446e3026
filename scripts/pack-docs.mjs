// The parts of the docs that are written from the packs. Each stands between two comments that name it.
import { readFileSync } from 'node:fs';
import { kindsOf, readPacks } from './pack-data.mjs';

const PAGES = ['docs/connecting.md', 'docs/findings.md', 'docs/packs.md'];
const PART = /(<!-- generated: (\S+) -->\n)[^]*?(<!-- end generated -->)/g;
/** Kinds that Refloat makes up from files, such as an installer's log. No server has them. */
const OWN_GROUPS = '.refloat';

const sorted = (texts) => [...new Set(texts)].toSorted((a, b) => (a < b ? -1 : 1));
const row = (cells) => `| ${cells.map((cell = '') => cell.replaceAll('|', '\\|')).join(' | ')} |\n`;
const table = (head, rows) => [head, head.map(() => '-'), ...rows].map(row).join('');
const code = (text) => `\`${text}\``;

function duration(milliseconds) {
  const minutes = milliseconds / 60_000;
  return minutes >= 60 && minutes % 30 === 0 ? `${minutes / 60} h` : `${minutes} min`;
}

function codes(packs) {
  const rows = packs
    .flatMap((pack) => Object.entries(pack.codes))
    .toSorted(([a], [b]) => (a < b ? -1 : 1))
    .map(([name, { meaning, cause, advice, settlesIn }]) => [
      code(name),
      meaning,
      cause,
      settlesIn === undefined ? '' : duration(settlesIn),
      advice,
    ]);
  return table(['code', 'what it means', 'cause', 'must have lasted', 'next step'], rows);
}

function limits(packs) {
  const rows = packs.flatMap(({ name, kinds }) =>
    kinds.flatMap(({ group, kind, limits: named = {}, conditions = {} }) => {
      const times = [
        ...Object.entries(named).map(([limit, time]) => `${code(limit)} ${duration(time)}`),
        ...Object.entries(conditions).flatMap(([type, { busyFor }]) =>
          busyFor === undefined ? [] : `condition ${type} ${duration(busyFor)}`,
        ),
      ];
      const label = kind
        .map((one) => (one === '*' ? `any in ${group.map(code).join(', ')}` : /[*?]/.test(one) ? code(one) : one))
        .join(', ');
      return times.length > 0 ? [[name, label, times.join(', ')]] : [];
    }),
  );
  return table(['pack', 'kind', 'limits'], rows);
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
  const list = (items) => sorted(items).map((item) => `      - ${item}`);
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
  packs: (packs) =>
    table(
      ['pack', 'knows'],
      packs.map(({ name, summary }) => [code(name), summary]),
    ),
};

/** Each page, as it should be. */
export function generatedPages(root = 'src/packs') {
  const packs = readPacks(root);
  const fill = (_whole, start, name, end) => `${start}\n${PARTS[name](packs)}\n${end}`;
  return PAGES.map((path) => ({ path, text: readFileSync(path, 'utf8').replace(PART, fill) }));
}
