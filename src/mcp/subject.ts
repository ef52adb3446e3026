// How an answer names an object, and how an agent names it back.
import * as z from 'zod';
import { asTarget, resolveTargetOrName, type Target } from '../app/target';
import { UserError } from '../model/error';
import type { Ref } from '../model/ref';
import type { Session, Site } from '../model/session';
import { listed } from '../text/plural';
import type { Call } from './tool';

const MOST_SITES = 10;

export const TARGET = z
  .string()
  .min(1)
  .max(1000)
  .describe(
    'An object as an answer names it ("kind/name -n namespace"), or kind/name as in kubectl, or a cluster\'s name.',
  );

export const PLACE = {
  namespace: z.string().max(253).optional().describe('Needed only where several objects have the name.'),
  site: z
    .string()
    .max(1000)
    .optional()
    .describe('For a guest, or a dump of several clusters: the "site" that an answer gave.'),
};

const ID = /^(.*?)(?:\s+-n\s+(\S+))?(?:\s+--site\s+(.+))?$/s;

/** The management cluster or another guest may hold a namesake, so an id says which guest is meant. */
export function idOf(ref: Ref): string {
  return ref.guest ? `${asTarget(ref)} --site ${ref.guest}` : asTarget(ref);
}

export function siteNamed(session: Session, name: string): Site {
  const site = session.sites.find(({ source }) => source.name === name);
  if (site) return site;
  const names = session.sites.map(({ source }) => source.name);
  throw new UserError(`There is no site ${name}. Choose one of: ${listed(names, MOST_SITES)}.`);
}

export async function subjectOf(
  { target, namespace, site }: { target: string; namespace?: string; site?: string },
  { session, given }: Call,
): Promise<Target> {
  const [, text = '', inline, named = site] = ID.exec(target.trim()) ?? [];
  const sites = named ? [siteNamed(session, named)] : session.sites;
  return resolveTargetOrName(session, text, inline ?? (namespace || given.namespace), sites);
}
