import type { Condition } from '../model/condition';
import type { Remark } from './inquiry';
import { clip, named, observed } from './fault';
import type { ContainerLog, LogRecord } from '../model/log';
import type { KubeObject } from '../model/object';
import type { Evidence } from '../model/report';
import { formatTime } from '../model/time';

const EVIDENCE_LENGTH = 800;

export function timesSaid(count: number | undefined): string {
  return count !== undefined && count > 1 ? ` (${count} times)` : '';
}

export function conditionEvidence(object: KubeObject, condition: Condition, ...field: (string | number)[]): Evidence {
  const { type, status, reason, message, since } = condition;
  const text = `${named(object)} reports ${type}=${status}${reason ? ` (${reason})` : ''}`;
  const evidence = observed(object, message ? `${text}: ${clip(message, EVIDENCE_LENGTH)}` : text, ...field);
  return since === undefined ? evidence : { ...evidence, time: formatTime(since) };
}

export function conditionRemark(object: KubeObject, condition: Condition, ...field: (string | number)[]): Remark {
  const { type, status, reason = '', message, severity, since } = condition;
  const isFailure = /Fail|Error|Invalid/.test(reason) || (/Fail|Error|Degraded/.test(type) && status === 'True');
  return {
    text: [message && (reason === type || /\s|\w{20}_/.test(reason)) ? '' : reason, message].filter(Boolean).join(': '),
    evidence: conditionEvidence(object, condition, ...field),
    since,
    isError: severity === 'Error' || (isFailure && message !== undefined),
  };
}

export function statusRemark(object: KubeObject, text: string, ...field: (string | number)[]): Remark {
  const evidence = observed(object, `${named(object)} reports: ${clip(text, EVIDENCE_LENGTH)}`, ...field);
  return { text, evidence, isError: true };
}

export function logRemark(log: ContainerLog, record: LogRecord): Remark {
  const { message, error, panicAt, time, count, level, line } = record;
  // controller-runtime and client-go each wrap every failure in the same two words.
  const isWrapper =
    message === 'Reconciler error' || message === 'Unhandled Error' || (error !== undefined && message.includes(error));
  const said = error ? (isWrapper ? error : `${message}: ${error}`) : message;
  const text = panicAt ? `${said.includes('panic') ? '' : 'panic: '}${said} (at ${panicAt})` : said;
  const speaker = log.pod ? `Pod ${log.namespace}/${log.pod}` : 'A controller';
  const evidence: Evidence = {
    text: `${speaker} logged${timesSaid(count)}: ${clip(text, EVIDENCE_LENGTH)}`,
    path: log.path,
    line,
  };
  if (log.pod && log.namespace)
    evidence.ref = { apiVersion: 'v1', kind: 'Pod', namespace: log.namespace, name: log.pod };
  if (time !== undefined) evidence.time = formatTime(time);
  return { text, evidence, time, since: record.firstTime, count, isError: level === 'error' || level === 'fatal' };
}
