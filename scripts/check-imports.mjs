// Holds the table of layers in docs/architecture.md.
import { cruise } from 'dependency-cruiser';

const MAY_IMPORT = {
  model: [],
  logs: ['model'],
  kube: ['model', 'logs', 'rules'],
  dump: ['model', 'logs'],
  diagnosis: ['model', 'rules'],
  rules: ['model'],
  packs: ['model', 'rules'],
  manifests: ['model', 'rules'],
  teardown: ['model', 'packs', 'net', 'text', 'redaction'],
  reconcile: ['model'],
  app: ['model', 'logs', 'kube', 'dump', 'diagnosis', 'packs', 'rules', 'manifests', 'teardown', 'reconcile'],
  editor: ['app', 'teardown', 'model'],
  cli: ['app', 'teardown', 'model'],
};

const rule = (name, from, to) => ({ name, severity: 'error', from, to });
const forbidden = [
  ...Object.entries(MAY_IMPORT).map(([layer, allowed]) =>
    rule(
      `${layer}-layer`,
      { path: `^src/${layer}/` },
      { path: '^src/', pathNot: `^src/(${[layer, ...allowed].join('|')})/` },
    ),
  ),
  rule('pure-code-does-no-io', { path: '^src/(model|diagnosis|packs|manifests)/' }, { dependencyTypes: ['core'] }),
  rule(
    'the-policy-and-planner-are-pure',
    { path: '^src/teardown/(policy|planner)/' },
    { pathNot: '^src/(model/|teardown/(policy/|planner/|identity/identity\\.ts))' },
  ),
  rule(
    'clouds-do-not-judge',
    { path: '^src/teardown/(aws|alibaba)/' },
    { path: '^src/teardown/(policy|planner|identity)/', pathNot: '/(marks|links|needs)\\.ts$' },
  ),
  rule(
    'one-door-from-teardown-to-packs',
    { path: '^src/teardown/', pathNot: '/managed/packs\\.ts$' },
    { path: '^src/packs/' },
  ),
  rule('vscode-in-the-editor-alone', { pathNot: '^src/(editor/|extension\\.ts)' }, { path: '(^|/)vscode($|/)' }),
  rule('no-cycles', { path: '^src/' }, { circular: true, viaOnly: { dependencyTypesNot: ['type-only'] } }),
];

const { output } = await cruise(['src'], {
  validate: true,
  ruleSet: { forbidden },
  tsPreCompilationDeps: true,
  doNotFollow: { path: 'node_modules' },
});
const { violations, totalCruised } = output.summary;
for (const { rule: broken, from, to } of violations) console.error(`${broken.name}: ${from} imports ${to}`);
console.log(`${totalCruised} modules, ${violations.length} forbidden imports`);
// With a TypeScript that it cannot load, dependency-cruiser reads nothing and finds no fault.
process.exitCode = violations.length > 0 || totalCruised < 10 ? 1 : 0;
