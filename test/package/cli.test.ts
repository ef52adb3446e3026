import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { ROOT, scratchDir } from '../lab/process';

const QUIET = ['--prefer-offline', '--no-audit', '--no-fund'];
// What `npm test` exports about this checkout must not steer an install somewhere else.
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^npm_(package|lifecycle|config_(local_)?prefix)/.test(name)),
);

function run(cwd: string, program: string, ...args: string[]) {
  return execFileSync(program, args, { cwd, env, encoding: 'utf8', stdio: 'pipe' });
}

/** The working tree as a fresh repository, so that uncommitted work is tested too. */
function freshClone() {
  const clone = scratchDir('clone');
  for (const file of run(ROOT, 'git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard').split('\0')) {
    if (file && existsSync(join(ROOT, file))) cpSync(join(ROOT, file), join(clone, file));
  }
  run(clone, 'git', 'init', '-q');
  run(clone, 'git', 'add', '-A');
  run(clone, 'git', '-c', 'user.name=test', '-c', 'user.email=test@example.com', 'commit', '-qm', 'Test');
  return clone;
}

function assertRunsDemo(bin: string, packageFolder: string) {
  const { status, stdout, stderr } = spawnSync(bin, ['diagnose', '--demo'], { cwd: scratchDir(), encoding: 'utf8' });
  assert.equal(status, 1, stderr);
  assert.match(stdout.replace(/\s+/g, ' '), /existing active VPC Endpoint connections/);
  const notices = readFileSync(join(packageFolder, 'dist', 'THIRD-PARTY-NOTICES.txt'), 'utf8');
  for (const bundled of ['js-yaml', 'commander', '@aws-sdk/client-ec2'])
    assert.ok(notices.includes(`${bundled} `), bundled);
}

describe('the CLI, installed outside the checkout', () => {
  it('runs the demo from npm pack, and carries the notices', () => {
    const project = scratchDir('project');
    writeFileSync(join(project, 'package.json'), '{}');
    const [{ filename }] = JSON.parse(run(ROOT, 'npm', 'pack', '--json', '--pack-destination', project));
    run(project, 'npm', 'install', ...QUIET, `./${filename}`);
    assertRunsDemo(join(project, 'node_modules', '.bin', 'refloat'), join(project, 'node_modules', 'refloat'));
  });

  it('builds itself and runs the demo from a git URL', () => {
    const prefix = scratchDir('prefix');
    run(prefix, 'npm', 'install', '--global', '--prefix', prefix, ...QUIET, `git+${pathToFileURL(freshClone()).href}`);
    assertRunsDemo(join(prefix, 'bin', 'refloat'), join(prefix, 'lib', 'node_modules', 'refloat'));
  });
});
