import pLimit from 'p-limit';
import { UserError } from '../model/error';
import { at, textAt } from '../model/field';
import { MINUTE } from '../model/time';
import { LinkError } from './errors';
import { runExecPlugin, type Credential } from './exec-plugin';
import { fileAt, pemAt, type Entry, type KubeContext } from './kubeconfig';
import type { Timing } from './timing';
import { backoff } from '../net/backoff';

/** Across all contexts: login programs share the terminal, the browser, a callback port and a token cache. */
const inTurn = pLimit(1);

/** As in client-go, the file wins while it can be read. Otherwise `fallback` serves, if there is one. */
async function tokenFromFile(user: Entry, fallback: string | undefined): Promise<string | undefined> {
  try {
    const token = (await fileAt(user, 'tokenFile'))?.trim();
    if (token) return token;
    throw new UserError(`The tokenFile of "${user.name}" in ${user.path} is empty. Log in again.`);
  } catch (error) {
    if (fallback) return fallback;
    throw error;
  }
}

async function storedCredential({ user }: KubeContext, lastToken?: string): Promise<Credential> {
  const provider = textAt(user.fields, 'auth-provider', 'name');
  if (provider && provider !== 'oidc')
    throw new UserError(
      `User "${user.name}" has the ${provider} auth-provider, which kubectl dropped. Use its exec plugin.`,
    );
  const inline = textAt(user.fields, 'token');
  const fromFile = textAt(user.fields, 'tokenFile') && (await tokenFromFile(user, lastToken ?? inline));
  const token = fromFile ?? inline;
  if (token && /[^\x20-\x7e]/.test(token.trim()))
    throw new UserError(
      `The token of "${user.name}" in ${user.path} holds a line break or a stray character. Copy it again.`,
    );
  const username = textAt(user.fields, 'username');
  return {
    token: token?.trim() || undefined,
    basic: username && `${username}:${textAt(user.fields, 'password') ?? ''}`,
    cert: await pemAt(user, 'client-certificate'),
    key: await pemAt(user, 'client-key'),
    // Token files are rotated in place.
    expiresAt: fromFile ? Date.now() + MINUTE : undefined,
  };
}

/** One login at a time, shared by all requests, with a growing pause while logins fail or are refused. */
export class Login {
  private credential?: Credential;
  private running?: Promise<Credential>;
  private failures = 0;
  private lastFailure?: { error: unknown; until: number };

  constructor(
    private context: KubeContext,
    private readonly reread: () => Promise<KubeContext>,
    private readonly timing: Timing,
    private readonly signal: AbortSignal,
  ) {}

  async current(): Promise<Credential> {
    if (this.credential && Date.now() < (this.credential.expiresAt ?? Infinity)) return this.credential;
    if (this.lastFailure && Date.now() < this.lastFailure.until) throw this.lastFailure.error;
    this.running ??= this.logIn().finally(() => (this.running = undefined));
    return this.running;
  }

  accepted(credential: Credential): void {
    if (credential === this.credential) this.failures = 0;
  }

  /** The first refusal may be a plain expiry, so the next login follows at once. */
  refused(credential: Credential): LinkError {
    const { name, user, endpoint } = this.context;
    const host = URL.canParse(endpoint.server) ? new URL(endpoint.server).host : 'The server';
    const error = new LinkError(
      'login',
      `${host} refused the credentials of ${user.name} in context ${name} (401 Unauthorized). They may have expired: log in again.`,
    );
    if (credential === this.credential) {
      this.credential = undefined;
      if (this.failures++ > 0) this.hold(error);
    }
    return error;
  }

  private hold(error: unknown): void {
    const { loginPause, loginPauseMax } = this.timing;
    // Reading a file again costs nobody anything, and is how a new `oc login` is noticed.
    const longest = at(this.context.user.fields, 'exec') ? loginPauseMax : loginPause;
    this.lastFailure = { error, until: Date.now() + backoff(this.failures, loginPause, longest) };
  }

  private async logIn(): Promise<Credential> {
    try {
      if (this.failures > 0) await this.followKubeconfig();
      const fresh = await this.obtain();
      // With a skewed clock, a credential that is born expired would mean one login per request.
      const expiresAt = fresh.expiresAt && Math.max(fresh.expiresAt, Date.now() + this.timing.loginPause);
      return (this.credential = { ...fresh, expiresAt });
    } catch (error) {
      this.failures += 1;
      const failure = error instanceof UserError ? new LinkError('login', error.message) : error;
      this.hold(failure);
      throw failure;
    }
  }

  private async obtain(): Promise<Credential> {
    const { context, timing, signal } = this;
    const stored = await storedCredential(context, this.credential?.token);
    if (stored.token || stored.basic) return stored;
    if (textAt(context.user.fields, 'auth-provider', 'name')) {
      const { oidcToken } = await import('./oidc');
      const latest = () => this.followKubeconfig().then(() => this.context);
      return { ...stored, ...(await oidcToken(context, latest, timing)) };
    }
    const runsPlugin = at(context.user.fields, 'exec') && !stored.cert;
    return runsPlugin ? inTurn(() => runExecPlugin(context, timing, signal)) : stored;
  }

  /** Takes new credentials from the file, but only those of the same user for the same server. */
  private async followKubeconfig(): Promise<void> {
    const fresh = await this.reread().catch(() => undefined);
    if (fresh?.endpoint.server === this.context.endpoint.server && fresh.user.name === this.context.user.name)
      this.context = fresh;
  }
}
