import { gist, type KeyFacts } from '../gist';

const USUAL_QUOTE = 320;

/** Refloat's words, then a controller's, which a surface shortens to the room that it has. */
export interface Passage {
  lead: string;
  quote?: string;
  facts?: KeyFacts;
}

export function passageText({ lead, quote, facts }: Passage, longestQuote = USUAL_QUOTE): string {
  return quote ? `${lead}: “${gist(quote, longestQuote, facts)}”` : lead;
}
