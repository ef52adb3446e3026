import { parse as parseIni } from 'ini';
import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { messageOf, UserError } from '../../model/error';
import { at, listAt, textAt } from '../../model/field';

export interface Credentials {
  accessKeyId: string;
  accessKeySecret: string;
  securityToken?: string;
}

function keysIn(fields: unknown, id: string, secret: string, token: string): Credentials | undefined {
  const [accessKeyId, accessKeySecret, securityToken] = [id, secret, token].map((key) => textAt(fields, key)?.trim());
  return accessKeyId && accessKeySecret ? { accessKeyId, accessKeySecret, securityToken } : undefined;
}

async function readIfThere(path: string): Promise<string | undefined> {
  try {
    return (await readFile(path, 'utf8')).replace(/^\uFEFF/, '');
  } catch (error) {
    if (textAt(error, 'code') === 'ENOENT') return undefined;
    throw new UserError(`Cannot read the Alibaba Cloud credentials in ${path}: ${messageOf(error)}.`);
  }
}

async function fromInstallerFile(path: string, profile = 'default'): Promise<Credentials | undefined> {
  // The installer ends its lines with spaces.
  const sections = parseIni(((await readIfThere(path)) ?? '').replaceAll(/[ \t]+$/gm, ''));
  return keysIn(at(sections, profile), 'access_key_id', 'access_key_secret', 'security_token');
}

async function fromCliFile(path: string, profile?: string): Promise<Credentials | undefined> {
  const text = await readIfThere(path);
  let config: unknown;
  try {
    config = JSON.parse(text ?? '{}');
  } catch {
    // The parser's message would quote the file.
    throw new UserError(`${path} is not valid JSON. Run "aliyun configure", or set ALIBABA_CLOUD_ACCESS_KEY_ID.`);
  }
  const name = profile ?? textAt(config, 'current');
  const chosen = listAt(config, 'profiles').find((each) => textAt(each, 'name') === name);
  const mode = textAt(chosen, 'mode') ?? 'AK';
  // In the other modes the keys belong to another identity than the profile's.
  if (mode !== 'AK' && mode !== 'StsToken')
    throw new UserError(
      `Profile ${name} in ${path} uses mode ${mode}, and Refloat reads only AK and StsToken. Set ALIBABA_CLOUD_ACCESS_KEY_ID, ALIBABA_CLOUD_ACCESS_KEY_SECRET and ALIBABA_CLOUD_SECURITY_TOKEN.`,
    );
  return keysIn(chosen, 'access_key_id', 'access_key_secret', 'sts_token');
}

function filesIn(env: NodeJS.ProcessEnv): [installer: string, cli: string] {
  const home = env.HOME ?? homedir();
  return [
    env.ALIBABA_CLOUD_CREDENTIALS_FILE || join(home, '.alibabacloud', 'credentials'),
    join(home, '.aliyun', 'config.json'),
  ];
}

/** Whether any are set up, usable or not. */
export function hasCredentials(env: NodeJS.ProcessEnv): boolean {
  return Boolean(env.ALIBABA_CLOUD_ACCESS_KEY_ID || env.ALIBABA_CLOUD_PROFILE) || filesIn(env).some(existsSync);
}

/** The environment, the installer's file, then the CLI's. Never the instance metadata address. */
export async function findCredentials(env: NodeJS.ProcessEnv): Promise<Credentials> {
  const profile = env.ALIBABA_CLOUD_PROFILE || undefined;
  const [installerFile, cliFile] = filesIn(env);
  const [id, secret] = ['ALIBABA_CLOUD_ACCESS_KEY_ID', 'ALIBABA_CLOUD_ACCESS_KEY_SECRET'];
  if (Boolean(env[id]) !== Boolean(env[secret])) throw new UserError(`Set both ${id} and ${secret}, or neither.`);

  const credentials =
    keysIn({ ...env }, id, secret, 'ALIBABA_CLOUD_SECURITY_TOKEN') ??
    (await fromInstallerFile(installerFile, profile)) ??
    (await fromCliFile(cliFile, profile));
  if (credentials) return credentials;
  throw new UserError(
    `Found no Alibaba Cloud credentials${profile ? ` for profile ${profile}` : ''}. Set ${id} and ${secret}, or put a key in ${installerFile} or ${cliFile}.`,
  );
}
