import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { Agent, createServer, request as forward } from 'node:https';
import type { AddressInfo, Socket } from 'node:net';
import { labCertificates } from './certificates';
import type { ControlPlane } from './control-plane';

export type FaultProxy = Awaited<ReturnType<typeof startFaultProxy>>;

/** `silent` swallows bytes, and a connection that it has touched never speaks again, as behind a dropped VPN. */
export type Fault = 'refuse' | 'unavailable' | 'throttle' | 'silent';

export interface Seen {
  method: string;
  path: string;
  query: URLSearchParams;
  accept: string;
  at: number;
}

/** What a test may answer in the server's place. Returns whether it did. */
type Interceptor = (seen: Seen, response: ServerResponse) => boolean;

export function sendStatus(response: ServerResponse, code: number, reason: string, headers = {}) {
  response.writeHead(code, { 'content-type': 'application/json', ...headers });
  response.end(JSON.stringify({ kind: 'Status', apiVersion: 'v1', status: 'Failure', message: reason, reason, code }));
  return true;
}

/** An HTTPS proxy in front of the real API server, which fails on demand and notes each request. */
export async function startFaultProxy(plane: ControlPlane) {
  const pki = labCertificates();
  const agent = new Agent({ ca: readFileSync(pki.ca), keepAlive: true });
  const sockets = new Set<Socket>();
  const muted = new WeakSet<Socket>();
  const watches = new Set<ServerResponse>();
  const requests: Seen[] = [];
  let fault: Fault | undefined;

  const settings = {
    intercept: undefined as Interceptor | undefined,
    /** When set, only this token is valid. The server then sees the admin's. */
    token: undefined as string | undefined,
    /** As some load balancers do: no headers before the first byte of the body. */
    holdsHeaders: false,
    /** As a server before 1.27 does. */
    legacyDiscovery: false,
    /** Rewrites the server's Date header; giving nothing removes it. */
    date: undefined as ((stated: number) => number | undefined) | undefined,
  };

  function pass(request: IncomingMessage, response: ServerResponse, seen: Seen) {
    const headers = { ...request.headers };
    if (settings.token) headers.authorization = `Bearer ${plane.token}`;
    if (settings.legacyDiscovery && /^\/apis?$/.test(seen.path)) headers.accept = 'application/json';
    const isLive = () => !muted.has(request.socket) && !response.writableEnded;
    const cut = () => isLive() && request.socket.destroy();
    const upstream = forward(plane.server + request.url, { method: request.method, headers, agent }, (answer) => {
      if (settings.date) {
        const date = settings.date(Date.parse(answer.headers.date!));
        response.sendDate = false;
        if (date === undefined) delete answer.headers.date;
        else answer.headers.date = new Date(date).toUTCString();
      }
      if (isLive()) response.writeHead(answer.statusCode!, answer.headers);
      if (isLive() && !settings.holdsHeaders) response.flushHeaders();
      if (seen.query.has('watch') && answer.statusCode === 200 && !response.closed) watches.add(response);
      answer.on('data', (chunk) => isLive() && response.write(chunk));
      answer.on('end', () => isLive() && response.end());
      answer.on('error', cut);
    });
    upstream.on('error', cut);
    response.on('close', () => {
      watches.delete(response);
      upstream.destroy();
    });
    request.pipe(upstream);
  }

  const server = createServer({ cert: readFileSync(pki.cert), key: readFileSync(pki.key) }, (request, response) => {
    const { pathname: path, searchParams: query } = new URL(request.url!, plane.server);
    const seen = { method: request.method!, path, query, accept: request.headers.accept ?? '', at: Date.now() };
    requests.push(seen);
    if (muted.has(request.socket)) return;
    if (fault === 'refuse') request.socket.destroy();
    else if (fault === 'unavailable') response.writeHead(503).end('service unavailable');
    else if (fault === 'throttle') sendStatus(response, 429, 'TooManyRequests', { 'retry-after': 1 });
    else if (settings.token && request.headers.authorization !== `Bearer ${settings.token}`)
      sendStatus(response, 401, 'Unauthorized');
    else if (!settings.intercept?.(seen, response)) pass(request, response, seen);
  });
  server.keepAliveTimeout = 0;
  server.on('secureConnection', (socket) => {
    sockets.add(socket.on('close', () => sockets.delete(socket)));
    if (fault === 'silent') muted.add(socket);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = `https://127.0.0.1:${(server.address() as AddressInfo).port}`;

  function cut() {
    for (const socket of sockets) if (!muted.has(socket)) socket.destroy();
  }

  return {
    url,
    requests,
    settings,
    openWatches: () => watches.size,
    kubeconfig: (parts: Parameters<ControlPlane['writeKubeconfig']>[0] = {}) =>
      plane.writeKubeconfig({ ...parts, cluster: { server: url } }),
    /** Resets every connection, once. */
    cut,
    fail(next: Fault) {
      fault = next;
      if (next === 'silent') sockets.forEach((socket) => muted.add(socket));
      else cut();
    },
    mend: () => void (fault = undefined),
    /** Only the open watches go silent, as when a NAT forgets idle connections. */
    muteWatches: () => watches.forEach(({ socket }) => socket && muted.add(socket)),
    /** Ends each open watch as the server does when its position is too old: with a 410 inside the 200. */
    expireWatches() {
      const object = { kind: 'Status', code: 410, reason: 'Expired', message: 'too old resource version' };
      for (const watch of watches)
        if (watch.socket && !muted.has(watch.socket) && !watch.writableEnded)
          watch.end(`\n${JSON.stringify({ type: 'ERROR', object })}\n`);
    },
    stop() {
      sockets.forEach((socket) => socket.destroy());
      agent.destroy();
      server.close();
    },
  };
}
