import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { scratchDir } from './process';

/** A name that the lab's servers have a certificate for, and that no resolver knows. */
export const LAB_HOST = 'api.lab.test';

let folder: string | undefined;

function issue(dir: string, name: string, subject: string, extensions: string[] = [], by = 'ca') {
  const files = { cert: join(dir, `${name}.crt`), key: join(dir, `${name}.key`) };
  const signer = name === 'ca' ? [] : ['-CA', join(dir, `${by}.crt`), '-CAkey', join(dir, `${by}.key`)];
  const args = 'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 30'.split(' ');
  args.push('-subj', subject, '-out', files.cert, '-keyout', files.key, ...signer);
  execFileSync('openssl', [...args, ...extensions.flatMap((each) => ['-addext', each])], { stdio: 'pipe' });
  return files;
}

/** The paths of one authority, and of one server certificate, for the whole process. */
export function labCertificates() {
  if (!folder) {
    folder = scratchDir('pki');
    issue(folder, 'ca', '/CN=refloat-lab');
    issue(folder, 'server', '/CN=server', [`subjectAltName=IP:127.0.0.1,DNS:${LAB_HOST}`]);
  }
  const dir = folder;
  return {
    ca: join(dir, 'ca.crt'),
    cert: join(dir, 'server.crt'),
    key: join(dir, 'server.key'),
    /** A server certificate from a new intermediate authority, which is `ca` here. */
    behindIntermediate(name: string) {
      const ca = issue(dir, name, `/CN=${name}`, ['basicConstraints=critical,CA:TRUE']).cert;
      return { ca, ...issue(dir, `${name}-server`, '/CN=server', ['subjectAltName=IP:127.0.0.1'], name) };
    },
    client: (user: string, group: string) => issue(dir, `client-${user}`, `/O=${group}/CN=${user}`),
  };
}
