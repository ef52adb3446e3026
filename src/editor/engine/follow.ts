import { UserError } from '../../model/error';
import { isDeleting } from '../../model/object';
import { refLabel } from '../../model/ref';
import type { Sourced } from '../../model/source-id';
import type { Goal, WaitResult } from '../../model/wait';
import type { Subject } from '../../present/subject';
import type { Engine } from './engine';
import type { Call } from './protocol';

export interface FollowEnd extends Pick<WaitResult, 'outcome' | 'text'> {
  /** The summary of what holds it. */
  cause?: string;
}

export interface FollowService {
  /** What it is on its way to. Absent if nothing is under way. */
  goal(subject: Sourced<Subject>): Goal | undefined;
  /** Each line of progress is a step that has begun or passed. */
  run(input: { subject: Sourced<Subject>; goal: Goal }, call: Call): Promise<FollowEnd>;
}

export function followService(engine: Engine): FollowService {
  return {
    goal({ source, ref, site: id }) {
      const session = engine.session(source);
      if (session.origin.type !== 'cluster') throw new UserError('Follow needs a live cluster: a dump never changes.');
      const site = session.site(id);
      const object = site.source.snapshot.resolve(ref);
      if (!object) throw new UserError(`${refLabel(ref)} is not there.`);
      if (isDeleting(object)) return 'deleted';
      const diagnosis = site.diagnosis();
      const isDue = (goal: Goal): boolean =>
        diagnosis.progress(ref, goal)?.steps.some(({ state }) => state !== 'done') ?? false;
      const hasRun = /^(?:Running|Upgrading)$/.test(diagnosis.status(ref)?.phase ?? '');
      if (hasRun && isDue('upgraded')) return 'upgraded';
      return isDue('ready') ? 'ready' : undefined;
    },
    async run({ subject: { source, ref, site }, goal }, { signal, progress }) {
      const { waitFor } = await import('../../app/wait/wait');
      // A source that is read again is a new session, and the wait moves over to it.
      for (;;) {
        const [session, replaced] = [engine.session(source), new AbortController()];
        const stop = engine.onChange(() => engine.find(source) === session || replaced.abort());
        try {
          const options = { signal: AbortSignal.any([signal, replaced.signal]), onLine: progress };
          const { wait, findings } = await waitFor(session, { site: session.site(site), ref }, goal, options);
          const cause = wait.outcome === 'stuck' ? findings.find(({ severity }) => severity === 'error') : undefined;
          return { outcome: wait.outcome, text: wait.text, cause: cause?.summary };
        } catch (error) {
          if (signal.aborted || !replaced.signal.aborted) throw error;
        } finally {
          stop();
        }
      }
    },
  };
}
