import { Uri } from 'vscode';
import type { LogPlace, Subject } from '../../present/subject';
import type { SourceId } from '../engine/protocol';

export const OBJECT_SCHEME = 'refloat';
export const LOG_SCHEME = 'refloat-log';
/** For a link whose source closed while it was being made. */
export const NO_SOURCE: SourceId = { key: '', name: 'Its source' };

/** A document names its source, so that a tab never comes to show another cluster's object of the same name. */
export type Address<Place> = Place & { source: SourceId };

function uriOf(scheme: string, folders: (string | undefined)[], address: Address<object>): Uri {
  const path = [address.source.name, ...folders]
    .flatMap((part) => (part ? `/${part.replaceAll('/', '∕')}` : []))
    .join('');
  return Uri.from({ scheme, path, query: Buffer.from(JSON.stringify(address)).toString('base64url') });
}

/** The object's read-only YAML. */
export function objectUri({ key, name: sourceName }: SourceId, { ref, site }: Subject): Uri {
  const { apiVersion, kind, namespace, name } = ref;
  const address = { source: { key, name: sourceName }, site, ref: { apiVersion, kind, namespace, name } };
  return uriOf(OBJECT_SCHEME, [site, namespace, `${name}.${kind.toLowerCase()}.yaml`], address);
}

export function logUri({ key, name }: SourceId, { path, line, ref, site }: LogPlace): Uri {
  const address = { source: { key, name }, site, path, line, ref };
  return uriOf(LOG_SCHEME, [site, `${ref?.name ?? 'whole'}.controller.log`], address);
}

/** What an `objectUri` or a `logUri` was made from. */
export function addressOf<Place extends Subject | LogPlace>(uri: Uri): Address<Place> {
  return JSON.parse(Buffer.from(uri.query, 'base64url').toString()) as Address<Place>;
}
