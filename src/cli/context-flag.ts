import type { Command } from 'commander';
import { contextsNamed, isPattern } from '../app/context-names';
import { UserError } from '../model/error';
import { listed } from '../text/plural';

const READS_MANY = new Set(['diagnose', 'clusters', 'mcp']);

/** Turns all that `--context` was given into the flag `context` if it names one, and else into `contexts`. */
export async function resolveContexts(program: Command, action: Command): Promise<void> {
  const { context, kubeconfig, from, demo, inGuest } = program.opts<{
    context?: string[];
    kubeconfig?: string;
    from?: string[];
    demo?: boolean;
    inGuest?: string;
  }>();
  if (!context) return;
  const given = [...new Set(context)];
  const readsMany = action.parent === program && READS_MANY.has(action.name());
  const isLookedUp = !from && !demo && (given.some(isPattern) || (readsMany && given.length > 1));
  const names = isLookedUp ? await contextsNamed(given, kubeconfig) : given;
  if (names.length > 1 && !readsMany) {
    const quoted = listed(names.map((name) => `"${name}"`));
    throw new UserError(`This command takes one context, and --context names ${quoted}. Run it once for each.`);
  }
  if (names.length > 1 && inGuest)
    throw new UserError('--in-guest names a cluster of one context. Give that context alone.');
  // Beside files, any context is refused later.
  if (names.length > 1 && isLookedUp) program.setOptionValue('contexts', names).setOptionValue('context', undefined);
  else program.setOptionValue('context', names[0]);
}
