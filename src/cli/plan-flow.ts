import { createInterface } from 'node:readline/promises';
import type { PlanRequest, PreparedPlan } from '../plans';
import type { Session } from '../model/session';
import { UserError } from '../model/error';
import { plainLine } from '../text/plain-text';
import { confirmingNames, stateText, type PlanProgress, type PlanResult } from '../model/plan';
import { shellCommand } from '../model/shell';
import { EXIT } from './exit-code';
import { checkPlanFlags, type PlanFlags } from './plan-flags';
import { print, printJson, showProgress, tell } from './terminal';

const INTERRUPTED = 130;

function tellProgress(progress: PlanProgress): void {
  if (progress.type === 'note') return tell(progress.message);
  const { state, description, detail } = progress;
  if (state === 'running') showProgress(description);
  else tell(plainLine(`[${stateText(progress)}] ${description}${detail ? `: ${detail}` : ''}`));
}

async function askForName(name: string): Promise<string> {
  const terminal = createInterface({ input: process.stdin, output: process.stderr });
  // Ctrl-C and Ctrl-D close it, and leave the question open.
  const closed = new Promise<undefined>((resolve) => terminal.once('close', () => resolve(undefined)));
  const question = terminal.question(`\nType ${plainLine(name)} to apply this plan: `).catch(() => undefined);
  const answer = await Promise.race([question, closed]);
  terminal.close();
  if (answer === undefined) throw new UserError('Not confirmed. Nothing was changed.');
  return answer.trim();
}

async function confirmAndApply(prepared: PreparedPlan, flags: PlanFlags): Promise<PlanResult> {
  const { applyPlan, planText } = await import('../plans');
  const { preview, refusal } = prepared;
  const { expectPlan, reason } = flags;
  const timeout = flags.timeout || undefined;
  const wouldWrite = !refusal && preview.outcome === 'previewed' && preview.steps.length > 0;
  const asks = wouldWrite && flags.confirm === undefined && (expectPlan ?? preview.planId) === preview.planId;
  if (asks) tell(planText(preview));
  const confirm = asks ? await askForName(confirmingNames(preview)[0]) : (flags.confirm ?? preview.confirmName);

  const cancel = new AbortController();
  const interrupt = (): void => {
    if (cancel.signal.aborted) process.exit(INTERRUPTED);
    tell('Stopping, and checking what was sent. Interrupt again to quit without a report.');
    cancel.abort();
  };
  // A terminal that closes may hang up twice, and the journal is then the only report.
  const hangUp = (): void => cancel.abort();
  process.on('SIGINT', interrupt).on('SIGTERM', interrupt).on('SIGHUP', hangUp);
  try {
    return await applyPlan(prepared, {
      confirm,
      expectPlan,
      reason,
      timeout,
      signal: cancel.signal,
      onProgress: tellProgress,
    });
  } finally {
    process.off('SIGINT', interrupt).off('SIGTERM', interrupt).off('SIGHUP', hangUp);
  }
}

/** Previews a plan, or with `--apply` confirms and applies it; prints the result and sets the exit code. */
export async function runPlan(
  session: Session | undefined,
  request: PlanRequest,
  flags: PlanFlags,
): Promise<PlanResult> {
  checkPlanFlags(flags);
  const { preparePlan, planText, isClean } = await import('../plans');
  showProgress('Planning…');
  const prepared = await preparePlan(session, request, {
    awsProfiles: flags.awsProfile,
    awsAccounts: flags.awsAccount,
    grace: flags.grace,
    timeout: flags.timeout || undefined,
    now: flags.now,
    readOnlyContexts: process.env.REFLOAT_READ_ONLY_CONTEXTS?.split(',').map((pattern) => pattern.trim()),
    dryRun: flags.apply && flags.confirm === undefined,
    onProgress: (progress) => progress.type === 'note' && showProgress(progress.message),
  });
  try {
    const result = flags.apply ? await confirmAndApply(prepared, flags) : prepared.preview;
    if (flags.output === 'json') printJson(result);
    else print(planText(result));
    if (flags.output === 'text' && result.outcome === 'previewed' && result.steps.length > 0 && !prepared.refusal)
      print(
        `To apply it, add: ${plainLine(shellCommand('--apply', '--confirm', result.confirmName, '--expect-plan', result.planId))}`,
      );
    process.exitCode = isClean(result) ? EXIT.healthy : EXIT.trouble;
    return result;
  } finally {
    prepared.close();
  }
}
