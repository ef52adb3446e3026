import { Refusal, type Observation, type Operation } from '../../model/driver';
import { textAt, type Fields } from '../../model/field';
import { redactText } from '../../redaction/redact';
import type { Api, Connection } from './api';

/**
 * There is no `check`. AWS can only try a permission with the mutating call itself, flagged `DryRun`,
 * and a compatible endpoint that ignores the flag would delete during a preview.
 */
export interface AwsOperation {
  observe: (api: Api, args: Fields) => Promise<Observation>;
  act: (api: Api, args: Fields) => Promise<void>;
}

export function bindOperations(connection: Connection, table: Record<string, AwsOperation>): Record<string, Operation> {
  const bind = ({ observe, act }: AwsOperation): Operation => ({
    observe: async (step, signal) => observe(connection.api(signal), step.args),
    act: async (step, signal) => act(connection.api(signal), step.args),
  });
  return Object.fromEntries(Object.entries(table).map(([name, operation]) => [name, bind(operation)]));
}

/** Without its id, a Describe call would match everything in the account. */
export function argument(args: Fields, name: string): string {
  const value = textAt(args, name);
  if (!value) throw new Refusal('invalid', `The step has no ${name}.`);
  return value;
}

export function observed(current: object | undefined, state?: string): Observation {
  if (!current) return { state: 'absent' };
  return {
    state: 'present',
    current: redacted(current),
    detail: state,
    settling: state === 'deleting' || state === 'shutting-down',
  };
}

function redacted(described: object): unknown {
  return JSON.parse(
    JSON.stringify(described, (_key, value: unknown) => (typeof value === 'string' ? redactText(value) : value)),
  );
}
