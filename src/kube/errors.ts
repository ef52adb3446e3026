import { UserError } from '../model/error';
import { numberAt, textAt } from '../model/field';
import { redactText } from '../redaction/redact';
import { SECOND } from '../model/time';

/** The server answered, and refused. */
export class ApiError extends Error {
  override readonly name = 'ApiError';

  constructor(
    readonly status: number,
    /** `NotFound`, `Conflict`, `Forbidden`. Empty when the answer was no Status, as from a proxy. */
    readonly reason: string,
    message: string,
    /** In milliseconds. */
    readonly retryAfter?: number,
  ) {
    super(message);
  }
}

/** No answer came, or no login was to be had. A write that ends in `silent` or `network` may have been applied. */
export class LinkError extends UserError {
  constructor(
    readonly failure: 'network' | 'silent' | 'tls' | 'login',
    message: string,
  ) {
    super(message);
  }
}

export function hasStatus(error: unknown, ...statuses: number[]): error is ApiError {
  return error instanceof ApiError && statuses.includes(error.status);
}

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** From a Status object, or from the plain text that proxies and dead aggregated APIs send. */
export function refusal(status: number, body: unknown, retryAfter?: string): ApiError {
  const text = textAt(body, 'message') ?? (typeof body === 'string' ? body.trim().slice(0, 200) : '');
  const seconds = Number(retryAfter ?? numberAt(body, 'details', 'retryAfterSeconds'));
  const message = redactText(text) || `HTTP status ${status}`;
  return new ApiError(status, textAt(body, 'reason') ?? '', message, seconds > 0 ? seconds * SECOND : undefined);
}
