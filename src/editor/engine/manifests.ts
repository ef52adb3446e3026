import { setTimeout as sleep } from 'node:timers/promises';
import { parseFile, type ManifestFile } from '../../manifests/file';
import type { Selected } from '../../manifests/live/selected';
import type { Manifest } from '../../rules/lint/manifest';
import { Reading } from '../../manifests/reading';
import type { Annotations, Definition, Hover, Located, Position } from '../../model/manifest';
import { needKey, type Need } from '../../model/source';
import { SECOND } from '../../model/time';
import { kindsIn, type Pack } from '../../rules/pack';
import { manifestsBeside, PAIRED_KINDS } from '../../app/manifest-folder';
import type { Session, Site } from '../../model/session';
import { inEditorWords } from './editor-words';
import type { Engine } from './engine';
import type { InWorkspace } from './packs';
import type { SourceId } from './protocol';
import { keyOfSession } from './source-identity';
import { findingsAbout } from '../../present/subject';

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

/** A hover answers with what there is, rather than hang on a slow server. */
const HOVER_PATIENCE = 3 * SECOND;
const HOVER_ROUNDS = 3;

function selectedOf(session: Session, sites: readonly Site[]): Selected {
  const link = session.link();
  return {
    name: session.name,
    isDump: session.origin.type === 'dump',
    // An outage is timed by this machine, and every other age by the server.
    link: link.state === 'stale' ? { ...link, since: link.since + session.site().now() - Date.now() } : link,
    kinds: [...sites.flatMap(({ source }) => source.kindNames()), ...kindsIn(session.packs)],
    sites: sites.map((site) => ({
      id: site.id,
      snapshot: site.source.snapshot,
      diagnosis: site.diagnosis(),
      now: site.now(),
      findingsAbout: (ref) => findingsAbout(session.report(), { ref, site: site.id }),
    })),
  };
}

export function manifestService(engine: Engine): ManifestService {
  const files = new Map<string, OpenFile>();
  const asked = new WeakMap<Session, Map<string, { keys: string; read: Promise<void> }>>();

  /** Asking causes a diagnosis, and that another call from the editor, so the same needs are asked for once. */
  function want(caller: string, needs: readonly Need[]): Promise<void> | undefined {
    const session = engine.selected;
    if (!session) return undefined;
    const callers = asked.get(session) ?? new Map<string, { keys: string; read: Promise<void> }>();
    asked.set(session, callers);
    const keys = needs.map(needKey).join('\n');
    // What cannot be read becomes coverage; `want` rejects only when the source itself failed, which is shown elsewhere.
    if (keys !== (callers.get(caller)?.keys ?? ''))
      callers.set(caller, { keys, read: session.want(caller, needs).catch(() => undefined) });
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

  function readingOf(opened: OpenFile, { shows }: OpenText, packs: readonly Pack[], nearby?: Manifest[]): Reading {
    const { file, choices } = opened;
    const session = engine.selected;
    // A document of a source that is no longer selected must not take on another cluster's status.
    const isCurrent = session && (!shows || shows.source.key === keyOfSession(session));
    const selected = isCurrent ? selectedOf(session, shows ? [session.site(shows.site)] : session.sites) : undefined;
    const now = selected?.sites[0]?.now ?? opened.lastNow ?? Date.now();
    if (shows && selected) opened.lastNow = now;
    return new Reading(file, { packs, now, selected, choices, nearby });
  }

  async function readingAt(input: OpenText & { position: Position }): Promise<Reading> {
    const opened = open(input);
    const { packs } = await engine.packs.get(input);
    const patience = sleep(HOVER_PATIENCE, undefined, { ref: false });
    // What is read may lead further: from a controller to its Pods, and from those to their logs.
    for (let round = 0; round < HOVER_ROUNDS; round += 1) {
      const needs = readingOf(opened, input, packs).needsAt(input.position);
      if (needs.length === 0 || !files.has(input.uri)) break;
      await Promise.race([want(`hover ${input.uri}`, needs), patience]);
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
      if (files.has(input.uri)) void want(`manifest ${input.uri}`, reading.needs());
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
    choose: ({ uri, key, choice }) => void files.get(uri)?.choices.set(key, choice),
    close(uri) {
      files.delete(uri);
      for (const caller of ['manifest', 'hover']) void want(`${caller} ${uri}`, []);
    },
    forgetFolders() {
      for (const opened of files.values()) opened.nearby = undefined;
    },
  };
}
