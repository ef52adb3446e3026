import type { Report } from '../model/report';
import type { Session } from '../model/session';
import { jsonReport } from '../present/json-report';
import { markdownReport } from '../present/markdown';
import { prometheusReport } from '../present/prometheus';
import { findingsText, type TextOptions } from './findings-text';
import { outputFormat, type SourceFlags } from './source-flags';
import { print, printJson } from './terminal';

/** Refuses a wrong `-o` before anything is read. */
export function reportPrinter(
  flags: SourceFlags & TextOptions,
  ...more: 'prometheus'[]
): (session: Session, report: Report) => void {
  const format = outputFormat(flags, 'text', 'json', 'markdown', ...more);
  return (session, report) => {
    if (format === 'json') printJson(jsonReport(report, flags));
    else if (format === 'markdown') print(markdownReport(session, report, flags));
    else if (format === 'prometheus') print(prometheusReport(session, report));
    else print(...findingsText(session, report, flags));
  };
}
