import type { OutgoingHttpHeaders } from 'node:http';
import { UserError } from '../model/error';
import { at, fieldsAt, isFields, textAt, textsAt } from '../model/field';
import type { Entry } from './kubeconfig';

const isUnset = (value: unknown): boolean => value === undefined || value === null;
const isText = (value: unknown): boolean => typeof value === 'string';
const isTexts = (value: unknown): boolean => isUnset(value) || (Array.isArray(value) && value.every(isText));

const SHAPES: readonly (readonly [key: string, shape: string, fits: (value: unknown) => boolean])[] = [
  ['as', 'a string', isText],
  ['as-uid', 'a string', isText],
  ['as-groups', 'a list of strings', isTexts],
  ['as-user-extra', 'a map of lists of strings', (value) => isFields(value) && Object.values(value).every(isTexts)],
];

/** Node writes a header's characters as single bytes, and the server reads them as UTF-8. */
const asUtf8 = (text: string): string => Buffer.from(text).toString('latin1');
/** What `encodeURIComponent` leaves, and a header's name may not hold. */
const escapeKey = (key: string): string => encodeURIComponent(key).replaceAll('(', '%28').replaceAll(')', '%29');

/** Refuses what kubectl refuses. To pass over a setting would be to act with the real user's rights. */
export function impersonationHeaders({ name, path, fields }: Entry): OutgoingHttpHeaders {
  const broken = (fault: string): UserError => new UserError(`User "${name}" in ${path} ${fault}`);
  for (const [key, shape, fits] of SHAPES)
    if (!isUnset(at(fields, key)) && !fits(at(fields, key)))
      throw broken(`has an "${key}" that is not ${shape}. Mend the kubeconfig.`);

  const [user, uid, groups] = [textAt(fields, 'as'), textAt(fields, 'as-uid'), textsAt(fields, 'as-groups')];
  const extras = Object.keys(fieldsAt(fields, 'as-user-extra'));
  if (!user) {
    const set = [uid && '"as-uid"', groups.length > 0 && '"as-groups"', extras.length > 0 && '"as-user-extra"'];
    if (!set.some(Boolean)) return {};
    throw broken(`sets ${set.filter(Boolean).join(' and ')} without "as". Add "as" with the user to impersonate.`);
  }
  const headers: OutgoingHttpHeaders = { 'impersonate-user': asUtf8(user), 'impersonate-group': groups.map(asUtf8) };
  if (uid) headers['impersonate-uid'] = asUtf8(uid);
  for (const key of extras)
    headers[`impersonate-extra-${escapeKey(key)}`] = textsAt(fields, 'as-user-extra', key).map(asUtf8);
  return headers;
}
