// The file that `refloat capture` writes. It holds logs as records and states its coverage, since neither could be
// worked out again from a part of a cluster. docs/dumps.md describes it.
import type { Excerpt } from '../logs/read';
import { at, flagAt, isFields, listAt, numberAt, textAt, textsAt, timeAt } from '../model/field';
import type { KeepFields } from '../redaction/kept-fields';
import type { ContainerLog, LogRecord } from '../model/log';
import { isKubeObject, refOf, type KubeObject } from '../model/object';
import { redactObject, redactText } from '../redaction/redact';
import type { GroupKind } from '../model/ref';
import type { Gap } from '../model/report';
import type { Coverage } from '../model/snapshot';
import type { Clock, Source } from '../model/source';
import { formatTime } from '../model/time';
import { capturedSiteId, CapturePaths } from './capture-paths';
import type { DumpSite } from './site';

export const CAPTURE_FILE = 'refloat-capture.json';
const FORMAT = 'refloat-capture';
const VERSION = 1;
const COVERAGES: readonly Coverage[] = ['complete', 'forbidden', 'stale', 'not-collected'];
const CLOCKS: readonly Clock['source'][] = ['server', 'given', 'recorded', 'guessed', 'relative'];
const LEVELS: readonly LogRecord['level'][] = ['info', 'warning', 'error', 'fatal'];

export interface CapturedSite {
  /** Absent for the first. */
  id?: string;
  source: Source;
  clock: Clock;
}

export interface CaptureOptions {
  keepFields: KeepFields;
  /** Those of the user's that a message may mention. */
  ownFolders: readonly string[];
}

function siteOf({ id, source, clock }: CapturedSite, { keepFields, ownFolders }: CaptureOptions): unknown {
  const { snapshot } = source;
  const objects = snapshot.kinds().flatMap((kind) => snapshot.list(kind));
  const [logs, gaps] = [snapshot.logs(), snapshot.gaps()];
  const origins = objects.map((object) => snapshot.origin(refOf(object)));
  const names = new Set(objects.map(({ metadata }) => metadata.name));
  const paths = new CapturePaths(
    [...origins, ...logs, ...gaps].flatMap((each) => each?.path ?? []),
    new Set(
      [...snapshot.namespaces(), ...logs.map(({ pod }) => pod), ...gaps.flatMap((gap) => gap.namespace ?? [])].filter(
        Boolean,
      ),
    ),
    ownFolders,
  );
  return {
    id,
    capturedAt: formatTime(clock.now),
    clock: { source: clock.source, basis: paths.message(clock.basis) },
    kindNames: source.kindNames(),
    coverage: snapshot.coverages(),
    gaps: gaps.map((gap) => ({
      ...gap,
      message: paths.message(gap.message, gap.path),
      path: gap.path && paths.path(gap.path),
    })),
    objects: objects.map((object, index) => {
      const origin = origins[index];
      return { origin: origin && { ...origin, path: paths.path(origin.path) }, object: keepFields(object, names) };
    }),
    logs: logs.map((log) => ({ ...log, path: paths.path(log.path) })),
  };
}

export function captureText(sites: readonly CapturedSite[], options: CaptureOptions): string {
  const ids = new Set<string | undefined>();
  const captured = sites.map((site, index) => {
    const id = site.id && capturedSiteId(site.id, index, ids);
    ids.add(id);
    return siteOf({ ...site, id }, options);
  });
  return `${JSON.stringify({ format: FORMAT, version: VERSION, sites: captured }, undefined, 1)}\n`;
}

export function isCapture(start: string): boolean {
  return /^\s*\{\s*"format": ?"refloat-capture"/.test(start);
}

// A capture comes from someone else, so it is read as warily as any other file, and redacted again.
function safeTextAt(root: unknown, key: string): string | undefined {
  const text = textAt(root, key);
  return text && redactText(text);
}

function kindAt(row: unknown): GroupKind {
  return { group: textAt(row, 'group') ?? '', kind: textAt(row, 'kind') ?? '' };
}

function recordOf(record: unknown): LogRecord {
  return {
    line: numberAt(record, 'line') ?? 1,
    time: numberAt(record, 'time'),
    level: LEVELS.find((level) => level === at(record, 'level')) ?? 'info',
    message: safeTextAt(record, 'message') ?? '',
    error: safeTextAt(record, 'error'),
    panicAt: safeTextAt(record, 'panicAt'),
    controller: safeTextAt(record, 'controller'),
    subjects: listAt(record, 'subjects').map((subject) => ({
      group: at(subject, 'group') === '' ? '' : textAt(subject, 'group'),
      kind: textAt(subject, 'kind'),
      namespace: textAt(subject, 'namespace'),
      name: textAt(subject, 'name') ?? '',
    })),
    count: numberAt(record, 'count') ?? 1,
    firstTime: numberAt(record, 'firstTime'),
    raw: safeTextAt(record, 'raw') ?? '',
  };
}

function logOf(log: unknown): ContainerLog {
  const [namespace = '', pod = '', container = '', path = ''] = ['namespace', 'pod', 'container', 'path'].map((key) =>
    textAt(log, key),
  );
  return {
    namespace,
    pod,
    container,
    path,
    previous: flagAt(log, 'previous') ?? false,
    records: listAt(log, 'records').map(recordOf),
  };
}

function gapOf(gap: unknown): Gap {
  const [reason = 'unreadable', message = '', kind, namespace, path] = [
    'reason',
    'message',
    'kind',
    'namespace',
    'path',
  ].map((key) => safeTextAt(gap, key));
  return {
    reason,
    message,
    kind,
    namespace,
    path,
    line: numberAt(gap, 'line'),
    hidesClusters: flagAt(gap, 'hidesClusters'),
  };
}

function clockAt(captured: unknown): Clock | undefined {
  const now = timeAt(captured, 'capturedAt');
  if (now === undefined) return undefined;
  const source = CLOCKS.find((known) => known === at(captured, 'clock', 'source'));
  return { now, source: source ?? 'recorded', basis: safeTextAt(at(captured, 'clock'), 'basis') ?? 'the capture' };
}

function restoreSite(captured: unknown, site: DumpSite): void {
  const { store } = site;
  site.isCaptured = true;
  const clock = clockAt(captured);
  if (clock) site.stateTime(clock);
  for (const row of listAt(captured, 'objects')) {
    const object = at(row, 'object');
    const path = textAt(row, 'origin', 'path');
    if (isKubeObject(object))
      site.addObject(redactObject(object), path ? { path, line: numberAt(row, 'origin', 'line') } : undefined);
  }
  for (const row of listAt(captured, 'kindNames')) {
    const names = { plural: textAt(row, 'plural') ?? '', shortNames: textsAt(row, 'shortNames') };
    site.addKindNames({ ...kindAt(row), ...names, namespaced: flagAt(row, 'namespaced') ?? true });
  }
  for (const row of listAt(captured, 'coverage')) {
    const coverage = COVERAGES.find((known) => known === at(row, 'coverage')) ?? 'not-collected';
    store.cover(
      kindAt(row),
      at(row, 'namespace') === '' ? '' : textAt(row, 'namespace'),
      coverage,
      textAt(row, 'name'),
    );
  }
  for (const log of listAt(captured, 'logs').map(logOf)) {
    store.putLog(log);
    site.capturedLogs.set(log.path, log);
  }
  for (const gap of listAt(captured, 'gaps').map(gapOf)) store.setGap(JSON.stringify(gap), gap);
}

export interface SiteToRestore {
  id: string | undefined;
  takenAt: number | undefined;
  /** Only to tell which cluster it is: they are not redacted. */
  objects: KubeObject[];
  restore: (site: DumpSite) => void;
}

export function capturedSites(capture: unknown): SiteToRestore[] {
  const version = at(capture, 'version');
  if (!isFields(capture) || version !== VERSION)
    throw new Error(
      `it is a capture in format ${JSON.stringify(version)}, and this Refloat reads format ${VERSION}. Upgrade Refloat`,
    );
  return listAt(capture, 'sites').map((captured) => ({
    id: textAt(captured, 'id'),
    takenAt: timeAt(captured, 'capturedAt'),
    objects: listAt(captured, 'objects')
      .map((row) => at(row, 'object'))
      .filter(isKubeObject),
    restore: (site) => restoreSite(captured, site),
  }));
}

const EXCERPT_REACH = 1000;

/** The kept entries at their own line numbers. The lines between them were not captured, and are blank. */
export function excerptOfRecords(records: readonly LogRecord[], aroundLine = records.at(-1)?.line ?? 1): Excerpt {
  const near = records.filter(({ line }) => Math.abs(line - aroundLine) <= EXCERPT_REACH);
  const firstLine = Math.min(aroundLine, near[0]?.line ?? aroundLine);
  const lines: (string | undefined)[] = [];
  for (const { line, raw } of near) raw.split('\n').forEach((text, index) => (lines[line - firstLine + index] = text));
  return { firstLine, lines: Array.from(lines, (text) => text ?? '') };
}
