import type { Command } from 'commander';
import type { Review } from '../app/review';
import { packsFor, repeatable, type SourceFlags } from './source-flags';

export interface ReviewFlags extends SourceFlags {
  baseline?: string;
  silences?: string[];
}

export function addReviewFlags(command: Command): Command {
  return command
    .option('--baseline <path>', 'say what is new or has cleared since this capture, or report saved with -o json')
    .option('--silences <file>', 'set aside the findings that this file lists; repeatable', repeatable);
}

/** Reads the baseline and the silences. Call it before the source is read, so that a bad file fails at once. */
export async function reviewFor(flags: ReviewFlags): Promise<Review> {
  const silences = await (await import('../app/config/user-config')).readSilences(flags.silences);
  const baseline =
    flags.baseline === undefined
      ? undefined
      : await (
          await import('../app/baseline/read')
        ).readBaseline(flags.baseline, { packs: await packsFor(flags), limits: flags.limit });
  return { baseline, silences, namespace: flags.namespace };
}
