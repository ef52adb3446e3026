import { setTimeout as sleep } from 'node:timers/promises';
import { parseFile, type ManifestFile } from '../../manifests/file';
import type { Selected } from '../../manifests/live/selected';
import type { Manifest } from '../../rules/lint/manifest';
import { Reading } from '../../manifests/reading';
import { isFollowedGuest } from '../../model/guest';
import type { Annotations, Definition, Hover, Located, Position } from '../../model/manifest';
import { needKey, type Need } from '../../model/source';
import type { SourceId } from '../../model/source-id';
import { SECOND } from '../../model/time';
import { kindsIn, type Pack } from '../../rules/pack';
import { manifestsBeside, PAIRED_KINDS } from '../../app/manifest-folder';
import type { Session, Site } from '../../model/session';
import { inEditorWords } from './editor-words';
import type { Engine, HeldSource } from './engine';
import type { InWorkspace } from './packs';
import { findingsAbout, offersIn } from '../../present/subject';

/** An editor's text as it is now. */
export interface OpenText extends InWorkspace {
  uri: string;
  text: string;
  /** Its name, and on disk its whole path. */
  path: string;
  isOnDisk: boolean;
  /** For an object's own document: the source and the cluster that it shows. */
  shows?: { source: SourceId; site?: string };
}

export interface ManifestService {
  annotate(input: OpenText): Promise<Annotations>;
  hover(input: OpenText & { position: Position }): Promise<Hover | undefined>;
  definitions(input: OpenText & { position: Position }): Promise<Definition[]>;
  /** Says which of several objects a manifest stands for, until its file is closed. */
  choose(input: { uri: string; key: string; choice: Located }): void;
  close(uri: string): void;
  /** A file was saved, made or deleted, so what lies beside each open file is read again. */
  forgetFolders(): void;
}

interface OpenFile {
  file: ManifestFile;
  text: string;
  choices: Map<string, Located>;
  nearby?: Promise<Manifest[]>;
  /** An object's own document stands still once its source is closed, and so do its ages. */
  lastNow?: number;
}

interface Asked {
  keys: string;
  site?: string;
  read: Promise<void>;
}

/** A hover answers with what there is, rather than hang on a slow server. */
const HOVER_PATIENCE = 3 * SECOND;
const HOVER_ROUNDS = 3;

function selectedOf({ source, session }: HeldSource, sites: readonly Site[]): Selected {
  const link = session.link();
  return {
    ...source,
    isDump: session.origin.type === 'dump',
    // An outage is timed by this machine, and every other age by the server.
    link: link.state === 'stale' ? { ...link, since: link.since + session.site().now() - Date.now() } : link,
    kinds: [...sites.flatMap((site) => site.source.kindNames()), ...kindsIn(session.packs)],
    sites: sites.map((site) => ({
      id: site.id,
      snapshot: site.source.snapshot,
      diagnosis: site.diagnosis(),
      now: site.now(),
      findingsAbout: (ref) =>
        findingsAbout(session.report(), { ref, site: site.id }).map((finding) => ({
          ...finding,
          remedies: offersIn(site.id, finding),
        })),
    })),
  };
}

export function manifestService(engine: Engine): ManifestService {
  const files = new Map<string, OpenFile>();
  const asked = new WeakMap<Session, Map<string, Asked>>();

  /** Asking causes a diagnosis, and that another call from the editor, so the same needs are asked for once. */
  function want(source: SourceId, caller: string, needs: readonly Need[], site?: string): Promise<void> | undefined {
    const session = engine.find(source);
    if (!session) return undefined;
    const callers = asked.get(session) ?? new Map<string, Asked>();
    asked.set(session, callers);
    const keys = needs.map(needKey).join('\n');
    // What cannot be read becomes coverage; `want` rejects only when the source itself failed, which is shown elsewhere.
    const before = callers.get(caller);
    if (keys !== (before?.keys ?? ''))
      callers.set(caller, {
        keys,
        site,
        read: session.want(caller, needs, site ?? before?.site).catch(() => undefined),
      });
    const read = callers.get(caller)?.read;
    if (keys === '') callers.delete(caller);
    return read;
  }

  function open({ uri, text, path }: OpenText): OpenFile {
    const known = files.get(uri);
    if (known?.text === text) return known;
    const current = { choices: new Map<string, Located>(), ...known, text, file: parseFile(text, path, known?.file) };
    files.set(uri, current);
    return current;
  }

  /** An object's own document is read against its own source alone, and against none once that is closed. */
  function sourcesFor({ shows }: OpenText): Selected[] {
    return engine.sources.flatMap((held) => {
      if (shows && held.source.key !== shows.source.key) return [];
      // A followed guest holds only what a trail led to, and no file's objects are looked for there.
      const sites = held.session.sites.filter(({ id }) => (shows ? id === shows.site : !isFollowedGuest(id)));
      return sites.length > 0 ? selectedOf(held, sites) : [];
    });
  }

  function readingOf(opened: OpenFile, input: OpenText, packs: readonly Pack[], nearby?: Manifest[]): Reading {
    const { file, choices } = opened;
    const sources = sourcesFor(input);
    const now = (sources.length === 1 ? sources[0]?.sites[0]?.now : opened.lastNow) ?? Date.now();
    if (input.shows) opened.lastNow = now;
    return new Reading(file, { packs, now, sources, choices, nearby });
  }

  async function readingAt(input: OpenText & { position: Position }): Promise<Reading> {
    const opened = open(input);
    const { packs } = await engine.packs.get(input);
    const patience = sleep(HOVER_PATIENCE, undefined, { ref: false });
    // What is read may lead further: from a controller to its Pods, and from those to their logs.
    for (let round = 0; round < HOVER_ROUNDS && files.has(input.uri); round += 1) {
      const reading = readingOf(opened, input, packs);
      const reads = reading.sources.flatMap((source) => {
        const needs = reading.needsAt(source, input.position);
        const read = needs.length > 0 ? want(source, `hover ${input.uri}`, needs, input.shows?.site) : undefined;
        // One that is down or still loading holds up no other.
        return read && (source.link.state === 'current' || reading.sources.length === 1) ? [read] : [];
      });
      if (reads.length === 0) break;
      await Promise.race([Promise.all(reads), patience]);
    }
    return readingOf(opened, input, packs);
  }

  return {
    async annotate(input) {
      const opened = open(input);
      if (input.isOnDisk && PAIRED_KINDS.test(input.text)) opened.nearby ??= manifestsBeside(input.path);
      const { packs } = await engine.packs.get(input);
      const reading = readingOf(opened, input, packs, await opened.nearby);
      const { problems, ...annotations } = reading.annotations();
      if (files.has(input.uri))
        for (const source of reading.sources)
          void want(source, `manifest ${input.uri}`, reading.needs(source), input.shows?.site);
      const shown = problems.map((problem) => ({
        ...problem,
        message: inEditorWords(problem.message),
        // An object's own document cannot be edited.
        fixes: input.shows ? [] : problem.fixes,
      }));
      return { ...annotations, problems: shown };
    },
    hover: async (input) => (await readingAt(input)).hover(input.position),
    definitions: async (input) => (await readingAt(input)).definitions(input.position),
    choose({ uri, key, choice }) {
      const choices = files.get(uri)?.choices;
      choices?.delete(key);
      choices?.set(key, choice);
    },
    close(uri) {
      files.delete(uri);
      for (const { source } of engine.sources)
        for (const caller of ['manifest', 'hover']) void want(source, `${caller} ${uri}`, []);
    },
    forgetFolders() {
      for (const opened of files.values()) opened.nearby = undefined;
    },
  };
}
