import { parseKnownFiles } from '@smithy/core/config';
import { readFile } from 'node:fs/promises';
import { homedir } from 'node:os';
import { Refusal } from '../../model/driver';
import { messageOf } from '../../model/error';
import { decodeText } from '../../text/input';

/** The authorities that replace the usual ones, as in the AWS CLI. The SDK for JavaScript reads neither setting. */
export async function caBundle(profile: string | undefined): Promise<string | undefined> {
  const { AWS_CA_BUNDLE, AWS_PROFILE } = process.env;
  const name = profile ?? (AWS_PROFILE || 'default');
  const path = AWS_CA_BUNDLE || (await parseKnownFiles({ ignoreCache: true }))[name]?.ca_bundle;
  if (!path) return undefined;
  const unusable = (why: string) =>
    new Refusal('invalid', `${AWS_CA_BUNDLE ? 'AWS_CA_BUNDLE' : 'ca_bundle'} names ${path}, which ${why}`);
  const bytes = await readFile(path.replace(/^~(?=[/\\])/, homedir)).catch((error: unknown) => {
    throw unusable(`cannot be read: ${messageOf(error)}`);
  });
  const pem = decodeText(bytes);
  if (!/-----END (TRUSTED )?CERTIFICATE-----/.test(pem)) throw unusable('holds no PEM certificate');
  return pem;
}
