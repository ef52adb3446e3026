// Questions that name no context, where the user gave several.
import { setTimeout as delay } from 'node:timers/promises';
import { messageOf, UserError } from '../model/error';
import type { Session } from '../model/session';
import { SECOND } from '../model/time';
import { overview } from '../present/view/report';
import { redactText } from '../redaction/redact-text';
import { listed } from '../text/plural';
import { firstOf, nextPage, pageOf, sentence, type Answer } from './answer';
import type { KeptSession } from './kept-session';

/** One that takes longer goes on being read, and holds up no other. */
const PATIENCE = 20 * SECOND;
const WORST_FIRST = ['trouble', 'unknown', 'healthy'];
const MOST_LISTED = 8;

interface Reading {
  kept: KeptSession;
  session?: Session;
  unread?: string;
}

function readAll(all: readonly KeptSession[]): Promise<Reading[]> {
  const late = delay(PATIENCE, undefined, { ref: false });
  return Promise.all(
    all.map((kept) =>
      Promise.race([
        kept.open().then(
          (session) => ({ kept, session }),
          (error: unknown) => ({ kept, unread: sentence(redactText(messageOf(error))) }),
        ),
        late.then(() => ({ kept, unread: 'It is still being read. Ask again.' })),
      ]),
    ),
  );
}

export async function contextsAnswer(all: readonly KeptSession[], offset: number): Promise<Answer> {
  const rows = (await readAll(all))
    .map(({ kept: { context }, session, unread }) => {
      if (!session) return { context, verdict: 'unknown', unread };
      const { verdict, headline, tally, stale } = overview(session, session.report());
      return { context, verdict, headline, tally, stale: stale?.text };
    })
    .toSorted((a, b) => WORST_FIRST.indexOf(a.verdict) - WORST_FIRST.indexOf(b.verdict));
  const { items, nextOffset } = pageOf(rows, offset, (row) => row);
  return {
    data: { verdict: rows[0]?.verdict, contexts: items },
    more: `${nextPage(nextOffset)}For the clusters and findings of one, repeat the call with its context.`,
  };
}

/** The answer of the only context that has one. It never guesses among several. */
export async function onlyAnswer(
  all: readonly KeptSession[],
  ask: (kept: KeptSession) => Promise<Answer>,
): Promise<Answer> {
  const readings = await readAll(all);
  const outcomes = await Promise.all(
    readings.map(async ({ kept, unread }) => {
      const { context = '' } = kept;
      if (unread) return { context, problem: unread };
      return ask(kept).then(
        (answer) => ({ context, answer }),
        (error: unknown) => ({ context, problem: messageOf(error) }),
      );
    }),
  );
  const [found, ...others] = outcomes.filter((outcome) => 'answer' in outcome);
  if (!found) {
    const problems = outcomes.flatMap((outcome) =>
      'problem' in outcome ? `${outcome.context}: ${outcome.problem}` : [],
    );
    throw new UserError(firstOf(problems).join(' '));
  }
  if (others.length > 0) {
    const names = [found, ...others].map(({ context }) => context);
    throw new UserError(`It is in ${listed(names, MOST_LISTED)}. Give one of them as context.`);
  }
  const unreadContexts = firstOf(readings.flatMap(({ kept, unread }) => (unread ? [kept.context] : [])));
  return { ...found.answer, data: { context: found.context, unreadContexts, ...found.answer.data } };
}
