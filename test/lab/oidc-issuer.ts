import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:https';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { labCertificates } from './certificates';

const SECRET = 'lab/secret+1';
const part = (value: object) => Buffer.from(JSON.stringify(value)).toString('base64url');
export const EXPIRED_ID_TOKEN = `${part({ alg: 'ES256' })}.${part({ exp: 1_000_000_000 })}.c2ln`;

interface Habits {
  /** Otherwise each refresh token works once. */
  keepsToken?: boolean;
  /** Otherwise the client names itself in the Authorization header. */
  wantsForm?: boolean;
}

/** The refresh grant of an OIDC issuer. It hands out `idToken`, which should be a JWT that the API server accepts. */
export async function startOidcIssuer(idToken: string) {
  const pki = labCertificates();
  const live = new Map<string, Habits>();
  let granted = 0;
  function mint(habits: Habits) {
    const token = randomUUID();
    live.set(token, habits);
    return token;
  }
  function grant(form: URLSearchParams, authorization = ''): [number, object] {
    const token = form.get('refresh_token') ?? '';
    const habits = live.get(token);
    if (!habits || form.get('grant_type') !== 'refresh_token') return [400, { error: 'invalid_grant' }];
    const [id, secret] = habits.wantsForm
      ? [form.get('client_id'), form.get('client_secret')]
      : atob(authorization.slice('Basic '.length)).split(':').map(decodeURIComponent);
    if (id !== 'lab' || secret !== SECRET) return [401, { error: 'invalid_client' }];
    granted += 1;
    if (!habits.keepsToken) live.delete(token);
    const refresh_token = habits.keepsToken ? undefined : mint(habits);
    return [200, { access_token: 'unused', token_type: 'Bearer', id_token: idToken, refresh_token }];
  }
  const server = createServer({ cert: readFileSync(pki.cert), key: readFileSync(pki.key) }, (request, response) => {
    void text(request).then((body) => {
      const route = `${request.method} ${request.url}`;
      let answer: [number, object] = [404, {}];
      if (route === 'GET /realm/.well-known/openid-configuration') answer = [200, { token_endpoint: `${url}/token` }];
      if (route === 'POST /realm/token') answer = grant(new URLSearchParams(body), request.headers.authorization);
      return response.writeHead(answer[0], { 'content-type': 'application/json' }).end(JSON.stringify(answer[1]));
    });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url: string = `https://127.0.0.1:${(server.address() as AddressInfo).port}/realm`;
  return {
    /** A kubeconfig's user whose id-token has expired. */
    user(habits: Habits = {}, changes: object = {}) {
      const config = {
        'idp-issuer-url': url,
        'idp-certificate-authority': pki.ca,
        'client-id': 'lab',
        'client-secret': SECRET,
        'id-token': EXPIRED_ID_TOKEN,
        'refresh-token': mint(habits),
        ...changes,
      };
      return { 'auth-provider': { name: 'oidc', config } };
    },
    accepts: (token: string) => live.has(token),
    granted: () => granted,
    stop: () => server.close().closeAllConnections(),
  };
}
