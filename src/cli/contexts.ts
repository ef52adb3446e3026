// `diagnose` and `clusters` on several contexts.
import { closeContexts, readContexts } from '../app/contexts';
import { reviewedContexts } from '../app/review';
import type { ContextReading, ContextsReport } from '../model/contexts';
import type { Report } from '../model/report';
import { partIn } from '../present/contexts-report';
import { jsonReport } from '../present/json-report';
import { markdownReport, markdownUnread } from '../present/markdown';
import { prometheusOfContexts } from '../present/prometheus';
import { verdictOf } from '../present/report-scope';
import { listed } from '../text/plural';
import { contextsInFull, contextsSummary } from './contexts-text';
import { EXIT } from './exit-code';
import type { TextOptions } from './findings-text';
import { reviewFor, type ReviewFlags } from './review-flags';
import { outputFormat, guestsFor, packsFor } from './source-flags';
import { print, printJson, showProgress } from './terminal';

async function withContexts(
  flags: ReviewFlags,
  target: string | undefined,
  show: (readings: ContextReading[], report: ContextsReport) => Report | Promise<Report>,
): Promise<void> {
  const { contexts = [], kubeconfig, namespace, now } = flags;
  const awaited = new Set(contexts);
  const showAwaited = (): void => showProgress(`Reading ${listed([...awaited])}…`);
  const packs = await packsFor(flags);
  const review = await reviewFor(flags);
  showAwaited();
  const readings = await readContexts(
    { contexts, kubeconfig, namespace, target },
    {
      now,
      packs,
      guests: guestsFor(flags, target),
      onReading({ context }) {
        awaited.delete(context);
        showAwaited();
      },
    },
  );
  try {
    const shown = await show(readings, await reviewedContexts(readings, review, target));
    process.exitCode = readings.every(({ state }) => state === 'unread') ? EXIT.unusable : EXIT[verdictOf(shown)];
  } finally {
    closeContexts(readings);
  }
}

function contextsMarkdown(readings: readonly ContextReading[], report: Report, options: TextOptions): string {
  const sections = readings.flatMap((reading) => {
    if (reading.state === 'read') return markdownReport(reading.session, partIn(report, reading), options);
    return reading.state === 'unread' ? markdownUnread(reading.context, reading.reason) : [];
  });
  return sections.join('\n\n');
}

export function diagnoseContexts(target: string | undefined, flags: ReviewFlags & TextOptions): Promise<void> {
  const format = outputFormat(flags, 'text', 'json', 'markdown', 'prometheus');
  return withContexts(flags, target, (readings, report) => {
    if (format === 'json') printJson(jsonReport(report, flags));
    else if (format === 'markdown') print(contextsMarkdown(readings, report, flags));
    else if (format === 'prometheus') print(prometheusOfContexts(report));
    else if (target !== undefined || flags.verbose || flags.explain) print(...contextsInFull(readings, report, flags));
    else print(...contextsSummary(readings, report, false));
    return report;
  });
}

export function clustersOfContexts(format: string, flags: ReviewFlags): Promise<void> {
  return withContexts(flags, undefined, (readings, report) => {
    if (format === 'json') printJson(jsonReport(report));
    else print(...contextsSummary(readings, report, true));
    return report;
  });
}
