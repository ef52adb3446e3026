import { groupKindOf, refKey } from '../../model/ref';
import { controllerLogs } from '../../present/documents/controller-logs';
import { logDocument, type LogDocument } from '../../present/documents/log-document';
import { objectDocument, type ObjectDocument } from '../../present/documents/object-document';
import { lineOfField } from '../../present/documents/object-text';
import type { Session, Site } from '../../model/session';
import type { Engine } from './engine';
import type { Sourced } from '../../model/source-id';
import type { LogPlace, Subject } from '../../present/subject';

export interface DocumentService {
  /** Reads the object if need be, and follows it until `release`. With a `field`, also gives that key's line. */
  object(subject: Sourced<Subject>): Promise<ObjectDocument & { line?: number }>;
  release(subject: Sourced<Subject>): Promise<void>;
  log(place: Sourced<LogPlace>): Promise<LogDocument>;
  logsAbout(subject: Sourced<Subject>): Promise<(LogPlace & { label: string })[]>;
}

const callerOf = ({ ref, site = '' }: Subject): string => `document ${site} ${refKey(ref)}`;

export function documentService(engine: Engine): DocumentService {
  // A guest that is entered again is another site, which has to be asked again.
  const followed = new WeakMap<Site, Map<string, Promise<void>>>();

  function follow(session: Session, site: Site, subject: Subject): Promise<void> {
    const reads = followed.get(site) ?? new Map<string, Promise<void>>();
    followed.set(site, reads);
    const { namespace, name } = subject.ref;
    const need = { type: 'objects', kind: groupKindOf(subject.ref), namespace, name } as const;
    // What cannot be read becomes coverage, which the document's header explains.
    const read =
      reads.get(callerOf(subject)) ?? session.want(callerOf(subject), [need], subject.site).catch(() => undefined);
    reads.set(callerOf(subject), read);
    return read;
  }

  return {
    async object(subject) {
      const session = engine.session(subject.source);
      const site = session.site(subject.site);
      const read = follow(session, site, subject);
      if (!site.source.snapshot.resolve(subject.ref)) await read;
      const document = objectDocument(session, site, subject.ref);
      const line = subject.field && document.yaml ? lineOfField(document.yaml, subject.field) + 1 : undefined;
      return { ...document, line };
    },

    async release(subject) {
      const session = engine.find(subject.source);
      const site = session?.sites.find(({ id }) => id === subject.site);
      if (session && site && followed.get(site)?.delete(callerOf(subject)))
        await session.want(callerOf(subject), [], subject.site);
    },

    log: (place) => logDocument(engine.session(place.source).site(place.site).source, place),
    logsAbout: ({ source, ref, site }) =>
      controllerLogs(engine.session(source), engine.session(source).site(site), ref),
  };
}
