import { basename, dirname } from 'node:path';
import type { SourceRequest } from '../../model/session';

/** A context or dump in the tree, whether or not it is open. */
export interface Entry {
  readonly id: string;
  /** No other entry has it. */
  readonly name: string;
  request: SourceRequest;
  state: 'idle' | 'opening' | 'open' | 'failed';
  error?: string;
}

/** Pasted text takes the place of the last that came the same way. */
export function entryId(request: SourceRequest): string {
  if (request.type === 'cluster') return JSON.stringify([request.type, request.context, request.kubeconfig]);
  if (request.type === 'demo') return request.type;
  return JSON.stringify([isPasted(request) ? 'text' : request.type, request.paths]);
}

export function isPasted(request: SourceRequest): boolean {
  return request.type === 'dump' && request.text !== undefined;
}

/** Its own name, and what may tell it from a namesake. */
function namesOf(request: SourceRequest): [name: string, qualifier?: string] {
  if (request.type === 'demo') return ['demo'];
  if (request.type === 'cluster') return [request.context ?? '', request.kubeconfig && basename(request.kubeconfig)];
  const [first = '', ...others] = request.paths;
  const name = others.length > 0 ? `${basename(first)} and ${others.length} more` : basename(first);
  return [name, isPasted(request) ? undefined : basename(dirname(first))];
}

/** Most dumps are called `must-gather`, and most installers' contexts `admin`. */
export function distinctName(request: SourceRequest, taken: readonly string[]): string {
  const [name, qualifier] = namesOf(request);
  const numbered = taken.map((_, index) => `${name} (${index + 2})`);
  const candidates = [name, ...(qualifier ? [`${name} (${qualifier})`] : []), ...numbered];
  return candidates.find((candidate) => !taken.includes(candidate)) ?? name;
}
