import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { connect, type AddressInfo, type Socket } from 'node:net';
import tls from 'node:tls';
import { labCertificates } from './certificates';

/** Shows its own certificate, and passes the bytes on to a server of the lab. */
export async function startTlsFront(target: string, files: { cert: string; key: string }) {
  const { protocol, port } = new URL(target);
  const to = { host: '127.0.0.1', port: Number(port) };
  const sockets = new Set<Socket>();
  const server = tls.createServer({ cert: readFileSync(files.cert), key: readFileSync(files.key) }, (client) => {
    const upstream =
      protocol === 'https:' ? tls.connect({ ...to, ca: readFileSync(labCertificates().ca) }) : connect(to);
    client.pipe(upstream).pipe(client);
    for (const socket of [client, upstream]) sockets.add(socket.on('error', () => client.destroy()));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const own = (server.address() as AddressInfo).port;
  return {
    port: own,
    url: `https://127.0.0.1:${own}`,
    stop() {
      sockets.forEach((socket) => socket.destroy());
      server.close();
    },
  };
}
