import http from 'node:http';
import https from 'node:https';
import { isIP } from 'node:net';
import { pipeline, type Readable } from 'node:stream';
import { checkServerIdentity } from 'node:tls';
import { createGunzip } from 'node:zlib';
import { messageOf, UserError } from '../model/error';
import { flagAt, textAt } from '../model/field';
import { isLoopback, proxyFor } from '../net/proxy';
import { trusting } from '../net/trust';
import { redactText } from '../redaction/redact';
import { formatAge } from '../model/time';
import { LinkError } from './errors';
import type { Credential } from './exec-plugin';
import { pemAt, type KubeContext } from './kubeconfig';
import { systemRoots } from './system-roots';

export interface Exchange {
  method: string;
  path: string;
  headers: http.OutgoingHttpHeaders;
  body?: string;
  credential: Credential;
  silence: number;
  signal?: AbortSignal;
}

export interface Reply {
  status: number;
  headers: http.IncomingHttpHeaders;
  /** Unzipped. Fails with a `LinkError` when the link does. */
  body: AsyncIterable<Buffer>;
}

export interface Transport {
  /** With no password in it. */
  readonly server: string;
  send(exchange: Exchange): Promise<Reply>;
  /** So that the next request makes a new connection. */
  dropIdleSockets(): void;
  close(): void;
}

const UNKNOWN_ISSUER = /SELF_SIGNED|ISSUER|LEAF_SIGNATURE/;

const ADVICE: readonly [code: RegExp, failure: LinkError['failure'], advice: string][] = [
  [/ALTNAME/, 'tls', 'Use a name that the certificate holds, or set tls-server-name in the kubeconfig.'],
  [/CERT_HAS_EXPIRED|NOT_YET_VALID/, 'tls', "Check this machine's clock, and the server's certificate."],
  [/CERT_|_CERT\b|SIGNATURE/, 'tls', "Check the kubeconfig's certificate-authority."],
  [/SSL|TLS|EPROTO/, 'tls', "Check the server's address, and the kubeconfig's client certificate and key."],
  [/ENOTFOUND|EAI_AGAIN/, 'network', 'The name does not resolve: check the VPN.'],
  [/^/, 'network', 'Check that the server is up, and the VPN or proxy.'],
];

function parseUrl(text: string, what: string, context: KubeContext): URL {
  const address = text.includes('://') ? text : `${what === 'server' ? 'https' : 'http'}://${text}`;
  const protocols = what === 'server' ? /^https?:$/ : /^(https?|socks5h?):$/;
  if (URL.canParse(address) && protocols.test(new URL(address).protocol)) return new URL(address);
  throw new UserError(`The ${what} of context ${context.name} is not a usable URL: ${redactText(text)}`);
}

async function createAgent(server: URL, proxy: URL | undefined): Promise<http.Agent> {
  const options = { keepAlive: true };
  if (!proxy) return server.protocol === 'https:' ? new https.Agent(options) : new http.Agent(options);
  if (!proxy.protocol.startsWith('socks'))
    return new (await import('https-proxy-agent')).HttpsProxyAgent(proxy, options);
  // As in Go, the proxy resolves the name.
  return new (await import('socks-proxy-agent')).SocksProxyAgent(proxy.href.replace('socks5:', 'socks5h:'), options);
}

/** HTTP/1.1 over kept-alive connections, by the route and the trust that the kubeconfig gives. */
export async function createTransport(context: KubeContext): Promise<Transport> {
  const { endpoint, cluster } = context;
  const url = parseUrl(endpoint.server, 'server', context);
  const prefix = url.pathname.replace(/\/$/, '');
  const proxyUrl = endpoint.proxyUrl || proxyFor(url.href, process.env);
  const proxy = proxyUrl ? parseUrl(proxyUrl, 'proxy', context) : undefined;
  const route = `${url.origin} (context ${context.name})${proxy ? ` through proxy ${proxy.host}` : ''}`;
  const agent = await createAgent(url, proxy);
  const host = url.hostname.replace(/^\[|\]$/g, '');
  const tlsName = endpoint.tlsServerName || host;
  const secure = url.protocol === 'https:';
  const sendsCredentials = secure || isLoopback(host);
  const trust: https.RequestOptions = {
    ...trusting(await pemAt(cluster, 'certificate-authority')),
    rejectUnauthorized: !endpoint.skipTLSVerify,
    servername: isIP(tlsName) ? '' : tlsName,
    // In a proxy's tunnel, Node would check the certificate of an IP address against "localhost".
    checkServerIdentity: (_, certificate) => checkServerIdentity(tlsName, certificate),
  };
  const encoding = flagAt(cluster.fields, 'disable-compression') ? 'identity' : 'gzip';

  let closed = false;

  function linkError(error: unknown): LinkError {
    if (error instanceof LinkError) return error;
    const code = textAt(error, 'code') ?? '';
    const [, failure = 'network', advice] = ADVICE.find(([pattern]) => pattern.test(code)) ?? [];
    const detail = code === 'ECONNRESET' ? 'the connection was cut' : messageOf(error).trim() || code;
    return new LinkError(failure, `Cannot reach ${route}: ${redactText(detail)}. ${advice}`);
  }

  function start({ method, path, headers, credential, signal }: Exchange): http.ClientRequest {
    const { token, basic, cert, key }: Credential = sendsCredentials ? credential : {};
    return (secure ? https : http).request({
      ...trust,
      // A proxy agent needs this to find its kept-alive tunnels again.
      protocol: url.protocol,
      host,
      port: url.port || undefined,
      method,
      path: prefix + path,
      agent,
      signal,
      cert,
      key,
      auth: basic,
      headers: { ...headers, 'accept-encoding': encoding, ...(token && { authorization: `Bearer ${token}` }) },
    });
  }

  function send(exchange: Exchange): Promise<Reply> {
    const hadRoots = trust.ca !== undefined;
    return new Promise<Reply>((succeed, fail) => {
      const request = start(exchange);
      let silent: LinkError | undefined;
      let answered = false;
      const timer = setTimeout(() => {
        const wait = formatAge(exchange.silence);
        silent = new LinkError('silent', `No answer from ${route} for ${wait}. Check the VPN or proxy.`);
        fail(silent);
        request.destroy(silent);
      }, exchange.silence);

      async function* chunks(body: Readable): AsyncIterable<Buffer> {
        try {
          for await (const chunk of body) {
            timer.refresh();
            if (Buffer.isBuffer(chunk)) yield chunk;
          }
        } catch (error) {
          throw silent ?? linkError(error);
        }
      }

      request.on('close', () => clearTimeout(timer));
      request.on('proxyConnect', (answer: { statusCode: number }) => {
        const advice = "Check the proxy's password, or add the server to NO_PROXY.";
        if (answer.statusCode !== 200)
          fail(new LinkError('network', `Cannot reach ${route}: the proxy answered ${answer.statusCode}. ${advice}`));
      });
      request.on('error', (error) => {
        // A server may close an idle connection just as it is used again.
        const raced = request.reusedSocket && /^(ECONNRESET|EPIPE)$/.test(textAt(error, 'code') ?? '');
        if (raced && !answered && !closed && exchange.method === 'GET') succeed(send(exchange));
        else fail(error);
      });

      request.on('response', (response) => {
        answered = true;
        timer.refresh();
        const zipped = response.headers['content-encoding'] === 'gzip';
        const body = zipped ? pipeline(response, createGunzip({ chunkSize: 1 << 17 }), () => {}) : response;
        succeed({ status: response.statusCode ?? 0, headers: response.headers, body: chunks(body) });
      });
      // With a body of text, Node would encode the headers as UTF-8 a second time.
      request.end(exchange.body && Buffer.from(exchange.body));
    }).catch(async (error: unknown) => {
      // The system's roots are slow to load and few clusters need them, so they are the second try.
      if (hadRoots || !UNKNOWN_ISSUER.test(textAt(error, 'code') ?? '')) throw linkError(error);
      if (!trust.ca) Object.assign(trust, trusting(await systemRoots()));
      return send(exchange);
    });
  }

  function dropIdleSockets(): void {
    for (const socket of Object.values(agent.freeSockets).flat()) socket?.destroy();
  }

  function close(): void {
    closed = true;
    agent.destroy();
  }

  return { server: url.origin + prefix, send, dropIdleSockets, close };
}
