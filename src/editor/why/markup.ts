import { plainText } from '../../text/plain-text';
import type { Ref } from '../../model/ref';
import type { RemedyOffer } from '../../model/report';

/** Text that is already HTML. Only `html` makes it, so any other string is escaped. */
export interface Markup {
  readonly source: string;
}

type Part = Markup | string | number | false | undefined | readonly Part[];

function sourceOf(part: Part): string {
  if (part === false || part === undefined) return '';
  if (typeof part === 'object') return 'source' in part ? part.source : part.map(sourceOf).join('');
  return plainText(String(part)).replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

export function html(literals: TemplateStringsArray, ...parts: Part[]): Markup {
  return { source: literals.map((literal, index) => literal + sourceOf(parts[index])).join('') };
}

export type Action =
  | { type: 'object'; ref: Ref; field?: (string | number)[] }
  | { type: 'log'; path: string; line?: number; ref?: Ref; guest?: string }
  | { type: 'remedy'; offer: RemedyOffer }
  | { type: 'copy'; text: string }
  | { type: 'url'; url: string }
  | { type: 'follow-guests' }
  | { type: 'report' };

/** The page can ask only for what it was drawn with: it sends back a key, never an action of its own. */
export class Actions {
  private readonly byKey = new Map<string, Action>();

  key(action: Action): string {
    const key = JSON.stringify(action);
    this.byKey.set(key, action);
    return key;
  }

  get(key: unknown): Action | undefined {
    return typeof key === 'string' ? this.byKey.get(key) : undefined;
  }

  button(action: Action, label: string, style = 'link'): Markup {
    return html`<button class="${style}" data-action="${this.key(action)}">${label}</button>`;
  }
}
