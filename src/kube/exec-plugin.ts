import { spawn } from 'node:child_process';
import { Socket } from 'node:net';
import { basename, dirname, resolve } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { at, flagAt, listAt, textAt, textsAt, timeAt } from '../model/field';
import { redactText } from '../redaction/redact';
import { formatAge, SECOND } from '../model/time';
import { LinkError, parseJson } from './errors';
import { pemAt, type KubeContext } from './kubeconfig';
import { linkIn, loginPrompts } from './login-prompts';
import type { Timing } from './timing';

export interface Credential {
  token?: string;
  /** `username:password`. */
  basic?: string;
  cert?: string;
  key?: string;
  expiresAt?: number;
}

const OUTPUT_LIMIT = 1 << 20;
const PROMPT_LIMIT = 4000;
/** A plugin that prints and then ends within this time was not asking for anything. */
const PROMPT_PAUSE = SECOND;
/** How long a plugin's last words may take to arrive, when a program that it started keeps its pipes open. */
const LAST_WORDS = SECOND;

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
export async function runExecPlugin(context: KubeContext, timing: Timing, signal: AbortSignal): Promise<Credential> {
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
  const said = () => (remarks.trim() ? ` It said: ${redactText(remarks).trim().slice(-500)}` : '');
  const timers: Partial<Record<'patience' | 'browser' | 'prompt' | 'lastWords', NodeJS.Timeout>> = {};

  try {
    return await new Promise<Credential>((succeed, fail) => {
      const giveUpAfter = (wait: number) => {
        const advice = 'Log in on a terminal first, or raise REFLOAT_LOGIN_TIMEOUT.';
        return setTimeout(() => fail(failure(`timed out after ${formatAge(wait)}. ${advice}${said()}`)), wait);
      };
      function conclude(): void {
        const credential = credentialIn(output);
        const status = child.exitCode ?? child.signalCode;
        if (status === 0 && credential) succeed(credential);
        else fail(failure(`${status === 0 ? 'gave no credential' : `failed with status ${status}`}.${said()}`));
      }
      // The pipes are not waited for: a browser that the plugin opened holds them for as long as it runs.
      function concludeIfAnswered(): void {
        if (child.exitCode === 0 && credentialIn(output)) conclude();
      }
      timers.patience = giveUpAfter(timing.login);

      child.stdout.setEncoding('utf8').on('data', (text: string) => {
        output = (output + text).slice(-OUTPUT_LIMIT);
        concludeIfAnswered();
      });
      child.stderr.setEncoding('utf8').on('data', (text: string) => {
        remarks = (remarks + text).slice(-OUTPUT_LIMIT);
        // interactiveMode is about standard input alone. A device code comes this way in every mode.
        process.stderr.write(text);
        if (timers.lastWords) return;
        const shown = stripVTControlCharacters(remarks.slice(-PROMPT_LIMIT)).trim();
        const prompt = { context: context.name, text: shown, link: linkIn(shown) };
        clearTimeout(timers.prompt);
        if (shown) timers.prompt = setTimeout(() => loginPrompts.emit('prompt', prompt), PROMPT_PAUSE);
        if (!prompt.link) return;
        clearTimeout(timers.patience);
        timers.browser ??= giveUpAfter(timing.loginInBrowser);
      });
      child.on('error', (error) => {
        const hint = textAt(exec, 'installHint') ?? 'Install it, or put it on PATH.';
        fail(failure(textAt(error, 'code') === 'ENOENT' ? `was not found. ${hint}` : `did not run: ${error.message}`));
      });
      child.on('exit', () => {
        clearTimeout(timers.prompt);
        timers.lastWords = setTimeout(conclude, LAST_WORDS).unref();
        concludeIfAnswered();
      });
      child.on('close', conclude);
    });
  } finally {
    Object.values(timers).forEach(clearTimeout);
    child.kill('SIGKILL');
    // Closing a pipe could end the browser that writes to it. It is drained, and does not keep this process alive.
    for (const pipe of [child.stdout, child.stderr]) {
      pipe.removeAllListeners('data').resume();
      if (pipe instanceof Socket) pipe.unref();
    }
  }
}
