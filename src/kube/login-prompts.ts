import { EventEmitter } from 'node:events';

/** What a login program has printed, while it still waits. */
export interface LoginPrompt {
  context: string;
  text: string;
  /** The first web address in the text. */
  link?: string;
}

/** For a surface where nobody sees standard error. */
export const loginPrompts = new EventEmitter<{ prompt: [LoginPrompt] }>();

export function linkIn(text: string): string | undefined {
  return /https?:\/\/[^\s"'<>]*[^\s"'<>.,;)]/.exec(text)?.[0];
}
