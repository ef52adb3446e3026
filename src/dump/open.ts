import { basename, resolve } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { UserError } from '../model/error';
import type { KindNames, Source } from '../model/source';
import { openInput, STANDARD_INPUT, type Input } from './inputs';
import { Intake } from './intake';
import { limitsWith } from './limits';
import type { DumpSite } from './site';
import { sitesOf } from './sites';
import { DumpSource } from './source';

export interface DumpOptions {
  /** The kinds that the systems know. They name an empty or damaged file's kind by its folder. */
  kinds: readonly KindNames[];
  limits?: Readonly<Record<string, number>>;
  /** When the dump was taken, if the user says. It saves working that out. */
  now?: number;
  /** What was pasted. The one path is then only what to call it. */
  text?: string;
  signal?: AbortSignal;
  onProgress?: (message: string) => void;
}

const PAUSE_EVERY_MS = 100;
const REASONS_SHOWN = 3;

/** Files are read synchronously, which is several times cheaper, so the event loop needs a turn now and then. */
function pacer({ signal, onProgress }: DumpOptions, name: string): () => Promise<void> | undefined {
  let pausedAt = performance.now();
  return () => {
    signal?.throwIfAborted();
    if (performance.now() - pausedAt < PAUSE_EVERY_MS) return undefined;
    pausedAt = performance.now();
    onProgress?.(`Reading ${name}`);
    return setImmediate();
  };
}

function nothingToRead(inputs: readonly Input[], sites: readonly DumpSite[]): UserError {
  const reasons = sites.flatMap((site) => site.gaps().map((gap) => gap.message));
  const advice = sites.some(({ logs, capturedLogs }) => logs.size + capturedLogs.size > 0)
    ? 'It holds only logs, and they show no error that lasts to their end. Add the objects that they are about, from `kubectl get KINDS -o yaml`.'
    : "Give a must-gather, an `oc adm inspect`, `hypershift dump` or `kubectl cluster-info dump`, an Insights archive, a support bundle, a controller's log, or the output of `kubectl get` or `describe`.";
  const why = reasons.length > 0 ? reasons.slice(0, REASONS_SHOWN).join(' ') : advice;
  return new UserError(`No Kubernetes objects were found in ${inputs.map(({ root }) => root).join(', ')}. ${why}`);
}

/** One source for each cluster in the files: the main one, and then each other one, named after its folder or file. */
export async function openDump(paths: readonly string[], options: DumpOptions): Promise<Source[]> {
  const limits = limitsWith(options.limits);
  const name = paths.map((path) => (path === '-' ? STANDARD_INPUT : basename(resolve(path)))).join(', ');
  const inputs: Input[] = [];
  for (const path of new Set(paths)) inputs.push(await openInput(path, limits, options.text));
  const parts = await new Intake(limits, pacer(options, name)).takeAll(inputs);
  options.signal?.throwIfAborted();

  const sites = sitesOf(parts, options.kinds, limits);
  const clocks = await Promise.all(sites.map(({ site }) => site.finish(options.now)));
  if (sites.every(({ site }) => site.isEmpty))
    throw nothingToRead(
      inputs,
      sites.map(({ site }) => site),
    );
  const isAlone = sites.filter(({ isGuest }) => !isGuest).length === 1;
  const sources: Source[] = [];
  for (const [index, { name: own, isGuest, site }] of sites.entries())
    if (clocks[index] && (site.gaps().length > 0 || !site.isEmpty))
      sources.push(new DumpSource(isAlone && !isGuest ? name : own, paths, site, clocks[index]));
  return sources;
}
