import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { requireTool, ROOT } from '../test/lab/process';
import { isStuck } from './fleet';

export interface Figure {
  what: string;
  value: number;
  unit: string;
  /** The target. */
  atMost?: number;
}

export interface RowOptions {
  /** Replaces the row's own number of clusters. */
  clusters?: number;
  /** Replaces the length of a soak. */
  minutes?: number;
  runs: number;
}

export type Row = (options: RowOptions) => Promise<Figure[]>;

export interface Run {
  code: number | null;
  stdout: string;
  wallSeconds: number;
  cpuSeconds: number;
  /** Of Refloat only. */
  peakMegabytes: number;
}

/** Runs a program to its end. The shell's `times` gives its CPU time, on descriptor 3. */
export async function measure(program: string, args: string[], env: NodeJS.ProcessEnv = {}): Promise<Run> {
  const started = performance.now();
  const child = spawn('sh', ['-c', '"$@"; code=$?; times >&3; exit $code', 'sh', program, ...args], {
    env: { ...process.env, ...env },
    stdio: ['ignore', 'pipe', 'inherit', 'pipe'],
  });
  const output: Buffer[] = [];
  let usage = '';
  child.stdout!.on('data', (chunk: Buffer) => output.push(chunk));
  child.stdio[3]!.on('data', (chunk: Buffer) => (usage += chunk.toString()));
  const [code] = await once(child, 'close');
  const wallSeconds = (performance.now() - started) / 1000;
  const times = [...usage.matchAll(/(\d+)m([\d.]+)s/g)].map(
    ([, minutes, seconds]) => 60 * Number(minutes) + Number(seconds),
  );
  const cpuSeconds = times.reduce((sum, time) => sum + time, 0);
  const peakMegabytes = Number(/maxRSS=(\d+)/.exec(usage)?.[1]) / 1024;
  return { code, stdout: Buffer.concat(output).toString(), wallSeconds, cpuSeconds, peakMegabytes };
}

export function measureRefloat(args: string[], env?: NodeJS.ProcessEnv) {
  const cli = ['--require', join(ROOT, 'bench', 'peak-memory.cjs'), join(ROOT, 'dist', 'cli.js')];
  return measure(process.execPath, [...cli, ...args], env);
}

/** kubectl only parses the files. Files that hold no object, as a must-gather has some, make it exit with 1. */
export async function measureKubectlParsing(folder: string) {
  const args = ['label', '--local', '-R', '-f', folder, 'a=b', '-o', 'name'];
  const run = await measure('sh', ['-c', '"$@" 2>/dev/null', 'sh', requireTool('kubectl'), ...args], {
    KUBECONFIG: '/dev/null',
  });
  assert.ok(run.stdout.split('\n').length > 100);
  return run;
}

/** A fast wrong answer is no result, so each run is checked against the fleet. */
export async function measureDiagnosis(clusters: number, source: string[], { hasLog = true } = {}) {
  const run = await measureRefloat(['diagnose', ...source, '-o', 'json']);
  const healths: string[] = JSON.parse(run.stdout).clusters.map((cluster: any) => cluster.health);
  assert.equal(healths.length, clusters);
  assert.equal(
    healths.filter((health) => health !== 'healthy').length,
    healths.filter((_, index) => isStuck(index)).length,
  );
  if (hasLog) assert.match(run.stdout, /active VPC Endpoint connections/i);
  return run;
}

export function median(values: number[]) {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)]!;
}

/** Takes turns, so that a busy spell on the machine slows each alike. Gives the median run of each, by wall time. */
export async function medianRuns<const Contenders extends (() => Promise<Run>)[]>(
  runs: number,
  ...contenders: Contenders
) {
  const results = contenders.map((): Run[] => []);
  for (let round = 0; round < runs; round++)
    for (const [index, contender] of contenders.entries()) results[index]!.push(await contender());
  return results.map((all) => all.find((run) => run.wallSeconds === median(all.map((each) => each.wallSeconds)))) as {
    [Index in keyof Contenders]: Run;
  };
}
