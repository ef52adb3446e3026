// The `oidc` auth-provider: an id-token, which is renewed with a refresh token once it has expired.
import { resolve } from 'node:path';
import { UserError } from '../model/error';
import { fieldsAt, numberAt, textAt, type Fields } from '../model/field';
import { SECOND } from '../model/time';
import { isLoopback } from '../net/proxy';
import { redactText } from '../redaction/redact';
import { readText } from './client';
import { parseJson } from './errors';
import type { Credential } from './exec-plugin';
import type { KubeContext } from './kubeconfig';
import { replaceTokens } from './saved-tokens';
import type { Timing } from './timing';
import { createTransport } from './transport';

/** client-go's allowance for clocks that differ. */
const EARLY = 10 * SECOND;

const settingsOf = ({ user }: KubeContext): Fields => fieldsAt(user.fields, 'auth-provider', 'config');

function withExpiry(token: string): Credential {
  const expiry = numberAt(parseJson(Buffer.from(token.split('.')[1] ?? '', 'base64url').toString()), 'exp');
  return { token, expiresAt: expiry === undefined ? undefined : expiry * SECOND - EARLY };
}

/** The saved id-token, unless it is due and can be renewed. One that cannot is left for the server to judge. */
function savedToken(context: KubeContext): Credential | undefined {
  const token = textAt(settingsOf(context), 'id-token')?.trim();
  if (!token) return undefined;
  if (/[^\x20-\x7e]/.test(token)) throw failure(context, 'its id-token holds a line break or a stray character');
  const saved = withExpiry(token);
  const isDue = Date.now() >= (saved.expiresAt ?? Infinity);
  return isDue && textAt(settingsOf(context), 'refresh-token') ? undefined : saved;
}

function failure({ user }: KubeContext, why: string): UserError {
  return new UserError(`Cannot renew the OIDC login of "${user.name}" in ${user.path}: ${why}. Log in again.`);
}

interface Post {
  form: Record<string, string>;
  basic?: string;
}

/** The issuer has an authority of its own, and is reached by the proxy variables, not by the cluster's `proxy-url`. */
async function askIssuer(context: KubeContext, address: string, timing: Timing, post?: Post) {
  const url = URL.canParse(address) ? new URL(address) : undefined;
  if (!url || (url.protocol !== 'https:' && !isLoopback(url.hostname.replace(/^\[|\]$/g, ''))))
    throw failure(context, `${redactText(address)} is not an https:// URL`);
  const file = textAt(settingsOf(context), 'idp-certificate-authority');
  const fields = {
    // client-go starts this one path at the working directory.
    'certificate-authority': file && resolve(file),
    'certificate-authority-data': textAt(settingsOf(context), 'idp-certificate-authority-data'),
  };
  const transport = await createTransport({
    ...context,
    name: `${context.name}, its OIDC issuer`,
    endpoint: { name: url.host, server: url.origin, skipTLSVerify: false },
    cluster: { ...context.user, fields },
  });
  try {
    const body = post && new URLSearchParams(post.form).toString();
    const bodyHeaders = body && { 'content-type': 'application/x-www-form-urlencoded', 'content-length': body.length };
    // Nothing cancels this: the issuer may have spent the refresh token, and its successor has to be saved.
    const reply = await transport.send({
      method: post ? 'POST' : 'GET',
      path: url.pathname + url.search,
      headers: { accept: 'application/json', 'user-agent': 'refloat', ...bodyHeaders },
      body,
      credential: { basic: post?.basic },
      silence: timing.silence,
    });
    return { status: reply.status, answer: parseJson(await readText(reply)) };
  } finally {
    transport.close();
  }
}

async function refresh(context: KubeContext, timing: Timing): Promise<Credential> {
  const settings = settingsOf(context);
  function required(key: string): string {
    const value = textAt(settings, key);
    if (value) return value;
    throw failure(context, `it has no valid id-token, and no ${key}`);
  }
  const [spent, issuer, id] = [required('refresh-token'), required('idp-issuer-url'), required('client-id')];
  const secret = textAt(settings, 'client-secret') ?? '';
  // A rehearsal, so that no token is spent whose successor could not be saved.
  await replaceTokens(context.user, { 'refresh-token': spent });

  const discovery = await askIssuer(context, `${issuer.replace(/\/$/, '')}/.well-known/openid-configuration`, timing);
  const endpoint = textAt(discovery.answer, 'token_endpoint');
  if (!endpoint) throw failure(context, `${redactText(issuer)} names no token endpoint (HTTP ${discovery.status})`);

  // Issuers differ in where they take the client's name. Go's oauth2 tries the header, and then the form.
  const form = { grant_type: 'refresh_token', refresh_token: spent };
  const basic = `${encodeURIComponent(id)}:${encodeURIComponent(secret)}`;
  const named = { ...form, client_id: id, ...(secret && { client_secret: secret }) };
  const first = await askIssuer(context, endpoint, timing, { form, basic });
  const { status, answer } = first.status < 300 ? first : await askIssuer(context, endpoint, timing, { form: named });
  if (status >= 300) {
    const words = ['error', 'error_description'].flatMap((key) => textAt(answer, key) ?? []).join(': ');
    const said = redactText(words.replaceAll(spent, '…')).slice(0, 200);
    throw failure(context, `the issuer answered ${status} ${said}`.trim());
  }

  const [token, successor] = [textAt(answer, 'id_token'), textAt(answer, 'refresh_token')];
  if (successor && successor !== spent)
    await replaceTokens(context.user, { 'refresh-token': successor, 'id-token': token });
  if (!token) throw failure(context, 'the issuer gave no id_token, as happens after a login without the openid scope');
  return withExpiry(token);
}

/** The last refresh of each user. Contexts share users, and a refresh token may work only once. */
const refreshes = new Map<string, Promise<unknown>>();

/** `latest` reads the kubeconfig again, where kubectl or another connection may have saved newer tokens. */
export async function oidcToken(
  context: KubeContext,
  latest: () => Promise<KubeContext>,
  timing: Timing,
): Promise<Credential> {
  const saved = savedToken(context);
  if (saved) return saved;
  const key = JSON.stringify([context.user.path, context.user.name]);
  const turn = Promise.allSettled([refreshes.get(key)]).then(async () => {
    const current = await latest();
    return savedToken(current) ?? refresh(current, timing);
  });
  refreshes.set(key, turn);
  return turn;
}
