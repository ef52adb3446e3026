import { hasFailureReason, type Condition } from '../model/condition';
import type { ContainerLog, LogRecord } from '../model/log';
import { refOf, type KubeObject } from '../model/object';
import type { Fact } from '../model/report';
import { formatTime } from '../model/time';
import type { Basis } from './fault';

/** Something said of an object: by a condition, a status field, an event or a log. */
export interface Message {
  text: string;
  evidence: Fact;
  /** When it was last said. Absent for what stands until it is withdrawn, as a status does. */
  time?: number;
  /** When it was first said. */
  since?: number;
  count?: number;
  /** Its source marks it as an error, whatever its words. */
  isError?: boolean;
  /** Something went right since it was said. */
  superseded?: boolean;
  /** Its speaker gave up, or died, because of it. */
  terminal?: boolean;
  /** As a condition has them. */
  relayed?: boolean;
  decisive?: boolean;
  code?: string;
  subject?: string;
}

/** A message that is an error, with its class. */
export interface ObjectError extends Message {
  code: string;
  basis: Basis;
  /** It has stopped coming, so it may have passed. */
  isOld: boolean;
}

type Field = (string | number)[];

export function conditionEvidence(object: KubeObject, condition: Condition, ...field: Field): Fact {
  const { type, status, reason, message, since } = condition;
  return {
    type: 'condition',
    ref: refOf(object),
    ...(field.length > 0 && { field }),
    condition: { type, status },
    ...(reason && { reason }),
    ...(message && { quote: message }),
    ...(since !== undefined && { time: formatTime(since) }),
  };
}

export function conditionMessage(object: KubeObject, condition: Condition, ...field: Field): Message {
  const { type, status, reason = '', message, severity, since } = condition;
  const isFailure = hasFailureReason(condition) || (/Fail|Error|Degraded/.test(type) && status === 'True');
  return {
    text: [message && (reason === type || /\s|\w{20}_/.test(reason)) ? '' : reason, message].filter(Boolean).join(': '),
    evidence: conditionEvidence(object, condition, ...field),
    since,
    isError: severity === 'Error' || (isFailure && message !== undefined),
  };
}

export function statusMessage(object: KubeObject, text: string, ...field: Field): Message {
  return {
    text,
    evidence: { type: 'status', ref: refOf(object), ...(field.length > 0 && { field }), quote: text },
    isError: true,
  };
}

export function logMessage(log: ContainerLog, record: LogRecord): Message {
  const { message, error, panicAt, time, count, level, line } = record;
  // controller-runtime and client-go each wrap every failure in the same two words.
  const isWrapper =
    message === 'Reconciler error' || message === 'Unhandled Error' || (error !== undefined && message.includes(error));
  const said = error ? (isWrapper ? error : `${message}: ${error}`) : message;
  const text = panicAt ? `${said.includes('panic') ? '' : 'panic: '}${said} (at ${panicAt})` : said;
  const evidence: Fact = { type: 'log', quote: text, count, path: log.path, line };
  if (log.pod && log.namespace)
    evidence.ref = { apiVersion: 'v1', kind: 'Pod', namespace: log.namespace, name: log.pod };
  if (time !== undefined) evidence.time = formatTime(time);
  return { text, evidence, time, since: record.firstTime, count, isError: level === 'error' || level === 'fatal' };
}
