// npm test                               every check and tier
// npm run test:TIER -- [PART] [FLAGS]    one tier: the files whose path holds PART, with mocha's FLAGS
import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { installPackages } from './install.mjs';
import tools from './tools.cjs';

const CONTROL_PLANE = ['etcd', 'kube-apiserver', 'kube-controller-manager', 'kubectl'];
const EDITOR = ['code-server', 'chromium'];
// With a screen, the editor tier can use desktop VS Code, or download it.
const ANY_EDITOR = tools.hasScreen() ? [] : EDITOR;
const CHECKS = ['lint', 'typecheck', 'test:imports'];
// Time-outs only end a test that hangs. They are far above what a busy machine needs.
const TIERS = {
  unit: { needs: [], timeout: 120_000 },
  cloud: { needs: ['moto_server'], timeout: 300_000 },
  'api-server': { needs: [...CONTROL_PLANE, 'moto_server', 'oc'], timeout: 300_000 },
  editor: {
    needs: [...CONTROL_PLANE, ...ANY_EDITOR, 'moto_server'],
    timeout: 300_000,
    runner: 'test/editor/launch.ts',
  },
  package: { needs: [...EDITOR, ...CONTROL_PLANE, 'moto_server'], timeout: 600_000 },
};

const total = { passed: 0, failed: 0, skipped: 0 };
const failures = [];

function runScript(name) {
  if (spawnSync('npm', ['run', '-s', name], { stdio: 'inherit', shell: process.platform === 'win32' }).status === 0)
    return true;
  failures.push(name);
  return false;
}

function skip(tier, reason) {
  console.error(`\n!!! ${process.env.CI ? 'CANNOT RUN' : 'SKIPPED'} the ${tier} tier: ${reason}\n`);
  if (process.env.CI) failures.push(tier);
}

function isReady(tier) {
  try {
    TIERS[tier].needs.forEach((program) => tools.requireTool(program));
    return true;
  } catch (error) {
    if (!(error instanceof tools.MissingTool)) throw error;
    skip(tier, error.message);
    return false;
  }
}

function testFiles(tier, part) {
  const folder = join('test', tier);
  return (existsSync(folder) ? readdirSync(folder, { recursive: true, encoding: 'utf8' }) : [])
    .filter((file) => file.endsWith('.test.ts') && file.includes(part))
    .map((file) => join(folder, file))
    .toSorted((a, b) => a.localeCompare(b));
}

function runTier(tier, args = []) {
  if (!isReady(tier)) return;
  const { timeout, runner } = TIERS[tier];
  const [part, flags] = args[0] && !args[0].startsWith('-') ? [args[0], args.slice(1)] : ['', args];
  const files = testFiles(tier, part);
  if (files.length === 0) return void failures.push(`${tier} (no test file)`);

  const scratch = mkdtempSync(join(tmpdir(), 'refloat-test-'));
  const tally = join(scratch, 'tally.jsonl');
  const mocha = ['node_modules/mocha/bin/mocha.js', '--require', 'tsx', '--exit', '--forbid-only'];
  const command = runner ? ['--import', 'tsx', runner] : [...mocha, '--reporter', resolve('test/reporter.cjs')];
  const { status } = spawnSync(process.execPath, [...command, '--timeout', String(timeout), ...flags, ...files], {
    stdio: 'inherit',
    env: {
      ...process.env,
      REFLOAT_TEST_TALLY: tally,
      REFLOAT_STATE_DIR: join(scratch, 'state'),
      AWS_EC2_METADATA_DISABLED: 'true',
    },
  });
  const runs = existsSync(tally)
    ? readFileSync(tally, 'utf8')
        .trim()
        .split('\n')
        .map((line) => JSON.parse(line))
    : [];
  rmSync(scratch, { recursive: true, force: true });
  for (const run of runs) {
    total.passed += run.passed;
    total.skipped += run.skipped;
    total.failed += run.failures.length;
    failures.push(...run.failures.map((failure) => `${tier}: ${failure}`));
  }
  if (runner && status === tools.NO_EDITOR) skip(tier, 'Install VS Code, or set REFLOAT_VSCODE to its executable.');
  else if (status !== 0 || runs.length === 0) failures.push(tier);
}

installPackages();
const [only, ...args] = process.argv.slice(2);
if (runScript('build')) {
  for (const name of only ? [only] : [...CHECKS, ...Object.keys(TIERS)]) {
    const started = Date.now();
    console.log(`\n== ${name}`);
    if (name in TIERS) runTier(name, args);
    else runScript(name);
    console.log(`== ${name} took ${Math.round((Date.now() - started) / 1000)} s`);
  }
}
// Repeated last, because a CI log is often cut to its end.
for (const failure of failures) console.log(`FAILED ${failure}`);
console.log(`${total.passed} passed, ${total.failed} failed, ${total.skipped} skipped`);
process.exitCode = failures.length > 0 ? 1 : 0;
