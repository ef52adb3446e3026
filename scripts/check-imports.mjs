// What each folder under src may import. docs/architecture.md says what each is for.
import { cruise } from 'dependency-cruiser';
import { readPacks } from './pack-data.mjs';

/** Every folder may import `model`. An entry is a folder, or the start of a file's path. */
const MAY_IMPORT = {
  model: 'rules/(pack|guest)',
  text: '',
  net: '',
  cloud: '',
  runtime: '',
  redaction: '',
  logs: 'text/ redaction/',
  kube: 'runtime/v8-flags text/ net/ redaction/ logs/ rules/pack',
  dump: 'runtime/v8-flags text/ redaction/ logs/',
  rules: 'text/ redaction/(kept-fields|redact-text)',
  diagnosis: 'text/ rules/',
  packs: 'text/ net/ cloud/ redaction/kept-fields rules/',
  manifests: 'text/ redaction/ rules/ packs/generated/(lint|hovers)',
  present: 'text/ redaction/ logs/ rules/ packs/index packs/kubernetes/kinds',
  app: 'text/ kube/ dump/ diagnosis/ rules/ manifests/ present/ packs/index packs/kubernetes/kinds',
  teardown: 'text/ net/ cloud/ redaction/ packs/',
  plans: 'text/ net/ redaction/ kube/ rules/(remedies/|pack) packs/(index|generated/remedies) present/ app/ teardown/',
  mcp: 'text/ redaction/redact-text present/ app/target plans/preview packs/generated/remedy-list',
  cli: 'mcp/server text/ rules/pack present/ app/ plans/(index|leaks|cloud-preflight|journal/history) packs/generated/remedy-list',
  editor:
    'text/ present/ app/ plans/(index|leaks|cloud-preflight|remedies) packs/(index|generated/remedy-list) manifests/ rules/ kube/(kubeconfig|login-prompts)',
};

const rule = (name, from, to) => ({ name, severity: 'error', from, to });
const AT_RUN_TIME = { dependencyTypesNot: ['type-only'] };
const forbidden = [
  ...Object.entries(MAY_IMPORT).map(([layer, allowed]) =>
    rule(
      `${layer}-layer`,
      { path: `^src/${layer}/` },
      { path: '^src/', pathNot: `^src/(${[`${layer}/`, 'model/', ...(allowed.match(/\S+/g) ?? [])].join('|')})` },
    ),
  ),
  rule(
    'every-folder-is-in-the-table',
    { path: '^src/[^/]+/', pathNot: `^src/(${Object.keys(MAY_IMPORT).join('|')})/` },
    {},
  ),
  ...readPacks('src/packs').map(({ name, needs }) =>
    rule(
      `${name}-imports-only-the-packs-that-it-needs`,
      { path: `^src/packs/${name}/` },
      { path: '^src/packs/[^/]+/', pathNot: `^src/packs/(${[name, ...needs].join('|')})/` },
    ),
  ),
  rule('only-plans-write-to-a-cluster', { pathNot: '^src/(plans|kube/writes)/' }, { path: '^src/kube/writes/' }),
  rule(
    'teardown-meets-the-packs-in-one-file',
    { path: '^src/teardown/', pathNot: '/managed/packs' },
    { path: '^src/packs/' },
  ),
  rule(
    'the-policy-and-planner-are-pure',
    { path: '^src/teardown/(policy|planner)/' },
    { pathNot: '^src/(model/|cloud/|net/dns-name|teardown/(policy/|planner/|identity/identity))' },
  ),
  rule(
    'clouds-do-not-judge',
    { path: '^src/teardown/(aws|alibaba)/' },
    { path: '^src/teardown/(policy|planner|identity)/', pathNot: '/(marks|links|needs)\\.ts$' },
  ),
  rule(
    'drivers-in-plans-alone',
    { pathNot: '^src/(plans|teardown|kube/writes|rules/remedies|packs/[^/]+/remedies)/' },
    { path: '^src/model/driver' },
  ),
  rule(
    'a-diagnosis-loads-no-remedy-or-lint-rule',
    { path: '^src/(diagnosis|rules|packs)/', pathNot: '/(remedies|lint|hovers)(/|\\.ts)' },
    { path: '^src/.*/(remedies|lint|hovers)(/|\\.ts)' },
  ),
  rule(
    'pure-code-does-no-io',
    { path: '^src/(model|text|net|cloud|redaction|rules|diagnosis|packs|manifests)/' },
    { dependencyTypes: ['core'] },
  ),
  rule(
    'vscode-in-the-extension-host-alone',
    { pathNot: '^src/(editor/(?!engine/)|extension\\.ts)' },
    { path: '(^|/)vscode($|/)' },
  ),
  rule(
    'the-engine-loads-nothing-of-the-host',
    { path: '^src/(editor/engine/|engine\\.ts)' },
    { path: '^src/editor/(?!engine/)' },
  ),
  rule(
    'the-host-loads-nothing-of-the-engine',
    { path: '^src/(editor/(?!engine/)|extension\\.ts)' },
    {
      path: '^src/',
      pathNot: '^src/(model/|text/|editor/(?!engine/)|editor/engine/protocol|present/|packs/generated/remedy-list)',
      ...AT_RUN_TIME,
    },
  ),
  rule('the-model-names-packs-only-as-a-type', { path: '^src/model/' }, { path: '^src/rules/', ...AT_RUN_TIME }),
  rule(
    'the-pack-loader-loads-only-for-a-users-pack',
    { pathNot: '^src/(rules/load/|app/packs/load)' },
    { path: '^src/(rules/load/|app/packs/(load|cases))', dynamic: false, ...AT_RUN_TIME },
  ),
  rule('no-cycles', { path: '^src/' }, { circular: true, viaOnly: AT_RUN_TIME }),
];

const { output } = await cruise(['src'], {
  validate: true,
  ruleSet: { forbidden },
  tsPreCompilationDeps: true,
  doNotFollow: { path: 'node_modules' },
});

/** What can write to a cluster or a cloud, or run a plan. */
const WRITES = /^src\/(kube\/writes\/|teardown\/|plans\/(apply|prepare|run\/(executor|step-run))\b)/;

/** By any chain of imports, lazy ones too. dependency-cruiser's own `reachable` would also follow types. */
function writesReachedFrom(folder) {
  const imports = new Map(output.modules.map(({ source, dependencies }) => [source, dependencies]));
  const reached = new Set([...imports.keys()].filter((path) => path.startsWith(folder)));
  const found = [];
  for (const from of reached)
    for (const { resolved: to, dependencyTypes } of imports.get(from) ?? []) {
      if (dependencyTypes.includes('type-only')) continue;
      if (WRITES.test(to)) found.push({ rule: { name: `no-write-port-is-reachable-from-${folder}` }, from, to });
      else reached.add(to);
    }
  return found;
}

const { totalCruised } = output.summary;
const violations = [...output.summary.violations, ...writesReachedFrom('src/mcp/')];
for (const { rule: broken, from, to } of violations) console.error(`${broken.name}: ${from} imports ${to}`);
console.log(`${totalCruised} modules, ${violations.length} forbidden imports`);
// With a TypeScript that it cannot load, dependency-cruiser reads nothing and finds no fault.
process.exitCode = violations.length > 0 || totalCruised < 10 ? 1 : 0;
