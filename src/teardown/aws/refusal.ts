import type { UnsuccessfulItem } from '@aws-sdk/client-ec2';
import { Refusal, type RefusalCause } from '../../model/driver';
import { messageOf } from '../../model/error';
import { numberAt, textAt } from '../../model/field';

const CAUSES: [RegExp, RefusalCause][] = [
  [/Throttl|LimitExceeded|TooManyRequests|SlowDown|PriorRequestNotComplete/, 'throttled'],
  [/InternalError|InternalFailure|Unavailable|RequestTimeout|ConcurrentModification|OperationAborted/, 'unavailable'],
  [
    /Dependency|InUse|NotEmpty|DeleteConflict|ExistingVpcEndpointConnections|Incorrect.*State|InvalidState/,
    'dependency',
  ],
  [/Unauthorized|AccessDenied|AuthFailure|Expired|InvalidClientTokenId|InvalidAccessKeyId|Signature/, 'denied'],
  [/OperationNotPermitted|OptInRequired|UnrecognizedClient/, 'denied'],
];

// Every service spells "gone" its own way, and a missed spelling would be retried in vain.
// A bare `NotFound` is left out: the SDK gives that name to any 404, a proxy's included.
const GONE = /.NotFound|^NoSuch/;

const BLOCKED_BY = 'Blocked by';

export class AwsRefusal extends Refusal {
  constructor(
    readonly code: string,
    message: string,
    otherwise: RefusalCause = 'invalid',
  ) {
    super(CAUSES.find(([pattern]) => pattern.test(code))?.[1] ?? otherwise, message);
  }
}

/** Translates what the SDK throws. */
export function refusalOf(action: string, error: unknown): Refusal {
  if (error instanceof Refusal) return error;
  const status = numberAt(error, '$metadata', 'httpStatusCode');
  const name = error instanceof Error ? error.name : '';
  const text = messageOf(error).split('\n')[0] || (textAt(error, 'code') ?? name);
  if (status === undefined)
    return new Refusal(/Provider/.test(name) ? 'denied' : 'unavailable', `${action} failed: ${text}`);
  const code = textAt(error, 'Code') ?? name;
  // With no error code, the answer is not from AWS, and its status is all there is to go on.
  const answer = /^(Unknown|Error|SyntaxError|NotFound)$/.test(code) ? `HTTP ${status}` : `${code}: ${text}`;
  return new AwsRefusal(code, `${action} failed: ${answer}`, causeOfStatus(status));
}

function causeOfStatus(status: number): RefusalCause {
  if (status === 429) return 'throttled';
  if (status === 401 || status === 403 || status === 407) return 'denied';
  return status >= 400 && status < 500 ? 'invalid' : 'unavailable';
}

export function hasCode(error: unknown, code: RegExp): error is AwsRefusal {
  return error instanceof AwsRefusal && code.test(error.code);
}

/** `undefined` where AWS answers that the thing is not there. */
export async function unlessGone<Reply>(call: Promise<Reply>): Promise<Reply | undefined> {
  try {
    return await call;
  } catch (error) {
    if (hasCode(error, GONE)) return undefined;
    throw error;
  }
}

/** The endpoint calls fail with HTTP 200, and list their failures in the reply. */
export function requireSuccess(action: string, reply: { Unsuccessful?: UnsuccessfulItem[] } | undefined): void {
  for (const { ResourceId, Error: failure } of reply?.Unsuccessful ?? []) {
    const code = failure?.Code ?? 'Unsuccessful';
    if (!GONE.test(code))
      throw new AwsRefusal(
        code,
        `${action} failed for ${ResourceId}: ${code}: ${failure?.Message ?? 'no reason given'}`,
      );
  }
}

/** AWS never says what a resource is still in use by, so on a dependency error this looks it up. */
export async function namingBlockers(removal: Promise<unknown>, blockers: () => Promise<string[]>): Promise<void> {
  try {
    await unlessGone(removal);
  } catch (error) {
    if (!(error instanceof AwsRefusal) || error.why !== 'dependency' || error.message.includes(BLOCKED_BY)) throw error;
    const names = await blockers().catch(() => []);
    throw names.length > 0
      ? new AwsRefusal(error.code, `${error.message.replace(/[.!]?$/, '.')} ${BLOCKED_BY} ${names.join(', ')}.`)
      : error;
  }
}
