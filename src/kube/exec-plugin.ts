import { spawn } from 'node:child_process';
import { basename, dirname, resolve } from 'node:path';
import { at, flagAt, listAt, textAt, textsAt, timeAt } from '../model/field';
import { redactText } from '../redaction/redact';
import { formatAge } from '../model/time';
import { LinkError, parseJson } from './errors';
import { pemAt, type KubeContext } from './kubeconfig';

export interface Credential {
  token?: string;
  /** `username:password`. */
  basic?: string;
  cert?: string;
  key?: string;
  expiresAt?: number;
}

const OUTPUT_LIMIT = 1 << 20;

async function clusterInfo({ cluster, endpoint }: KubeContext) {
  const ca = await pemAt(cluster, 'certificate-authority');
  const extension = listAt(cluster.fields, 'extensions').find(
    (each) => textAt(each, 'name') === 'client.authentication.k8s.io/exec',
  );
  return {
    server: endpoint.server,
    'tls-server-name': endpoint.tlsServerName,
    'insecure-skip-tls-verify': endpoint.skipTLSVerify,
    'certificate-authority-data': ca && Buffer.from(ca).toString('base64'),
    'proxy-url': endpoint.proxyUrl,
    config: at(extension, 'extension'),
  };
}

async function environment(context: KubeContext, interactive: boolean): Promise<NodeJS.ProcessEnv> {
  const exec = at(context.user.fields, 'exec');
  const cluster = flagAt(exec, 'provideClusterInfo') ? await clusterInfo(context) : undefined;
  const info = { apiVersion: textAt(exec, 'apiVersion'), kind: 'ExecCredential', spec: { interactive, cluster } };
  const env: NodeJS.ProcessEnv = { ...process.env, KUBERNETES_EXEC_INFO: JSON.stringify(info) };
  // VS Code sets this to run the engine, and it would keep a plugin from opening an Electron program.
  delete env.ELECTRON_RUN_AS_NODE;
  for (const variable of listAt(exec, 'env')) {
    const name = textAt(variable, 'name');
    if (name) env[name] = textAt(variable, 'value') ?? '';
  }
  return env;
}

function credentialIn(output: string): Credential | undefined {
  const status = at(parseJson(output), 'status');
  const [token, cert, key] = ['token', 'clientCertificateData', 'clientKeyData'].map((field) => textAt(status, field));
  return token || (cert && key) ? { token, cert, key, expiresAt: timeAt(status, 'expirationTimestamp') } : undefined;
}

/** Runs the user's login program as client-go does, but ends one that hangs. */
export async function runExecPlugin(context: KubeContext, patience: number, signal: AbortSignal): Promise<Credential> {
  const exec = at(context.user.fields, 'exec');
  const command = textAt(exec, 'command') ?? '';
  const failure = (what: string) =>
    new LinkError('login', `The login program "${command}" of context ${context.name} ${redactText(what).trim()}`);
  if (!command) throw failure('is empty. Set exec.command in the kubeconfig.');
  const program = basename(command) === command ? command : resolve(dirname(context.user.path), command);
  const interactive = Boolean(process.stdin.isTTY) && textAt(exec, 'interactiveMode') !== 'Never';
  const env = await environment(context, interactive);
  const stdin = interactive ? 'inherit' : 'ignore';
  const child = spawn(program, textsAt(exec, 'args'), {
    env,
    signal,
    killSignal: 'SIGKILL',
    stdio: [stdin, 'pipe', 'pipe'],
  });

  let [output, remarks] = ['', ''];
  child.stdout.setEncoding('utf8').on('data', (text: string) => (output = (output + text).slice(-OUTPUT_LIMIT)));
  child.stderr.setEncoding('utf8').on('data', (text: string) => {
    remarks = (remarks + text).slice(-OUTPUT_LIMIT);
    if (interactive) process.stderr.write(text);
  });
  const said = () => (remarks.trim() ? ` It said: ${redactText(remarks).trim().slice(-500)}` : '');

  let timer: NodeJS.Timeout | undefined;
  try {
    return await new Promise<Credential>((succeed, fail) => {
      const advice = 'Log in on a terminal first, or raise REFLOAT_LOGIN_TIMEOUT.';
      timer = setTimeout(() => fail(failure(`timed out after ${formatAge(patience)}. ${advice}${said()}`)), patience);
      child.on('error', (error) => {
        const hint = textAt(exec, 'installHint') ?? 'Install it, or put it on PATH.';
        fail(failure(textAt(error, 'code') === 'ENOENT' ? `was not found. ${hint}` : `did not run: ${error.message}`));
      });
      child.on('close', (code) => {
        const credential = credentialIn(output);
        if (code === 0 && credential) succeed(credential);
        else fail(failure(`${code === 0 ? 'gave no credential' : `failed with status ${code}`}.${said()}`));
      });
    });
  } finally {
    clearTimeout(timer);
    child.kill('SIGKILL');
    // A program that the plugin started may hold these open.
    child.stdout.destroy();
    child.stderr.destroy();
  }
}
