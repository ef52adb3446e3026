// Holds a report against a baseline and the silences.
import type { ContextReading, ContextsReport } from '../model/contexts';
import { UserError } from '../model/error';
import type { Ref } from '../model/ref';
import type { Report, Silence } from '../model/report';
import type { Session } from '../model/session';
import { contextsReport } from '../present/contexts-report';
import { isForContext, withSilences } from '../present/silences';
import type { Baseline } from './baseline/read';
import { resolveTargetOrName } from './target';

export interface Review {
  baseline?: Baseline;
  silences?: readonly Silence[];
  namespace?: string;
}

/** The baseline comes first, so that a finding that is silenced does not read as cleared. */
export async function reviewed(session: Session, report: Report, review: Review, target?: Ref): Promise<Report> {
  const { baseline, silences, namespace } = review;
  const compared = baseline
    ? await (await import('./baseline/compare')).withBaseline(session, report, baseline, target)
    : report;
  return silences ? withSilences(session, compared, silences, !target && !namespace) : compared;
}

/** A silence matches nothing only if that is so in each context that it is for, and each could be read. */
function unusedInAll(readings: readonly ContextReading[], silences: readonly Silence[]): Report['unusedSilences'] {
  return silences.flatMap((silence) => {
    const entries = readings
      .filter(({ context }) => isForContext(silence, context))
      .map((reading) =>
        reading.state === 'read'
          ? reading.report.unusedSilences?.find(
              ({ path, line, reason }) => path === silence.path && line === silence.line && reason === silence.reason,
            )
          : undefined,
      );
    return entries.find((entry) => entry?.state === 'ended') ?? (entries.every(Boolean) ? entries[0] : undefined) ?? [];
  });
}

export async function reviewedContexts(
  readings: readonly ContextReading[],
  review: Review,
  targetText?: string,
): Promise<ContextsReport> {
  const { baseline, silences, namespace } = review;
  if (!baseline && !silences) return contextsReport(readings);
  if (baseline?.findings.some(({ context }) => !context))
    throw new UserError(
      'The baseline is of one cluster, and several contexts were read. Save a report of them all with -o json.',
    );
  const each = await Promise.all(
    readings.map(async (reading) => {
      if (reading.state !== 'read') return reading;
      const { session, report } = reading;
      const target = targetText === undefined ? undefined : await resolveTargetOrName(session, targetText, namespace);
      return { ...reading, report: await reviewed(session, report, review, target?.ref) };
    }),
  );
  const report = contextsReport(each);
  const unread = new Set(readings.flatMap(({ context, state }) => (state === 'unread' ? context : [])));
  const unseen = baseline?.findings.filter(({ context = '' }) => unread.has(context));
  return {
    ...report,
    ...(unseen && { cleared: report.cleared ?? [], notRechecked: [...(report.notRechecked ?? []), ...unseen] }),
    ...(silences && { unusedSilences: unusedInAll(each, silences) }),
  };
}
