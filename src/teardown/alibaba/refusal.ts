import { Refusal, type RefusalCause } from '../../model/driver';

const CAUSES: readonly (readonly [RegExp, RefusalCause])[] = [
  [/Throttling|System\.?Busy|ServiceBusy|OperationBusy|(Operation|Task)Conflict/, 'throttled'],
  [/LastTokenProcessing|LastOperationNotFinished|RecordForbidden\.DNSChange/, 'throttled'],
  [/ServiceUnavailable|InternalError/, 'unavailable'],
  [/DependencyViolation|DeleteConflict|Incorrect\w*Status|VpcExists|BucketNotEmpty/, 'dependency'],
  [/Forbidden|NoPermission|AccessDenied|InvalidAccessKey|SignatureDoesNotMatch|SecurityToken/, 'denied'],
];

const NOT_FOUND =
  /^Invalid\w+\.NotFound$|^EntityNotExists?\.|^Zone\.(NotExists|Invalid\.(User)?Id)$|^Record\.Invalid\.Id$|^DomainRecordNotBelongToUser$|^NoSuch(Bucket|Upload)$/;

/** A refusal with the service's own code. */
export class CodedRefusal extends Refusal {
  constructor(
    action: string,
    readonly code: string,
    status: number,
    message = '',
  ) {
    const byStatus = status === 429 ? 'throttled' : status >= 500 ? 'unavailable' : 'invalid';
    // A signature error goes on to quote the signed request, with its security token.
    const said = message.replace(/\s*server string to sign is.*/is, '');
    super(CAUSES.find(([codes]) => codes.test(code))?.[1] ?? byStatus, `${action}: ${code}${said && `: ${said}`}`);
  }
}

/** Gives nothing where the service answers that the resource is not there. A bad key or region is not that. */
export async function unlessGone<Value>(call: Promise<Value>): Promise<Value | undefined> {
  try {
    return await call;
  } catch (error) {
    const isGone = error instanceof CodedRefusal && NOT_FOUND.test(error.code);
    if (isGone && !/AccessKey|Region|Action|Api|Version/.test(error.code)) return undefined;
    throw error;
  }
}

/** Gives nothing where the endpoint has no such action, as a private cloud's may not. */
export async function unlessUnserved<Value>(call: Promise<Value>): Promise<Value | undefined> {
  try {
    return await call;
  } catch (error) {
    if (error instanceof CodedRefusal && /^Invalid(Action|Api)\.NotFound$/.test(error.code)) return undefined;
    throw error;
  }
}
