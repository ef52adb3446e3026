import { Uri } from 'vscode';
import { located, type LogPlace, type Subject } from '../../present/subject';
import { siteLabel } from '../../model/guest';
import type { Sourced } from '../../model/source-id';

export const OBJECT_SCHEME = 'refloat';
export const LOG_SCHEME = 'refloat-log';

/** A document names its source, so that a tab never comes to show another cluster's object of the same name. */
function uriOf(scheme: string, folders: (string | undefined)[], address: Sourced<object>): Uri {
  const path = [address.source.name, ...folders]
    .flatMap((part) => (part ? `/${part.replaceAll('/', '∕')}` : []))
    .join('');
  return Uri.from({ scheme, path, query: Buffer.from(JSON.stringify(address)).toString('base64url') });
}

/** The object's read-only YAML. */
export function objectUri(subject: Sourced<Subject>): Uri {
  const { source, ref, site } = located(subject);
  const { apiVersion, kind, namespace, name } = ref;
  const address = { source: { key: source.key, name: source.name }, site, ref: { apiVersion, kind, namespace, name } };
  return uriOf(OBJECT_SCHEME, [siteLabel(site), namespace, `${name}.${kind.toLowerCase()}.yaml`], address);
}

export function logUri({ source: { key, name }, path, line, ref, site }: Sourced<LogPlace>): Uri {
  const address = { source: { key, name }, site, path, line, ref };
  return uriOf(LOG_SCHEME, [siteLabel(site), `${ref?.name ?? 'whole'}.controller.log`], address);
}

/** What an `objectUri` or a `logUri` was made from. */
export function addressOf<Place extends Subject | LogPlace>(uri: Uri): Sourced<Place> {
  const address = JSON.parse(Buffer.from(uri.query, 'base64url').toString()) as Sourced<Place>;
  const source: unknown = address.source;
  // VS Code restores tabs from before an upgrade. Those give only a name, which any source may have now.
  return typeof source === 'string' ? { ...address, source: { key: '', name: source } } : address;
}
