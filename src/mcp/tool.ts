import * as z from 'zod';
import type { Report } from '../model/report';
import type { Session } from '../model/session';
import type { Answer } from './answer';

/** What the user gave when starting the server. No argument of a tool changes it. */
export interface Given {
  /** Where the user gave several. */
  contexts?: readonly string[];
  /** Rejects with a `UserError` that says why there is nothing to read. */
  open(context?: string): Promise<Session>;
  namespace?: string;
  now?: number;
  readOnlyContexts?: readonly string[];
}

export interface Call {
  session: Session;
  given: Given;
  /** By finding id, how to get its report again: a target's or a preflight's findings are not in the session's. */
  reports: Map<string, () => Promise<Report>>;
  signal: AbortSignal;
}

export interface Tool<Input extends z.ZodObject = z.ZodObject> {
  name: string;
  title: string;
  description: string;
  input: Input;
  answer(input: z.output<Input>, call: Call): Answer | Promise<Answer>;
}

export function defineTool<Input extends z.ZodObject>(tool: Tool<Input>): Tool<Input> {
  return tool;
}

export const OFFSET = z.int().min(0).optional().describe('Where to go on, as the last page gave it.');
