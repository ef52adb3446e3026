import * as vscode from 'vscode';
import type { Hover } from '../../model/manifest';
import { objectUri } from '../documents/address';
import { plainMarkdown } from '../plain-text';
import type { Refloat } from '../refloat';
import { MANIFEST_SELECTOR, openTextOf, rangeOf } from './open-text';

const TOP = new vscode.Range(0, 0, 0, 0);

/** Untrusted and without HTML, and every word in it is escaped. */
function markdownOf({ title, text, facts }: Hover): vscode.MarkdownString {
  const rows = facts.map((fact) => `- **${plainMarkdown(fact.label)}:** ${plainMarkdown(fact.text)}`);
  return new vscode.MarkdownString(
    [`**${plainMarkdown(title)}**`, plainMarkdown(text ?? ''), rows.join('\n')].filter(Boolean).join('\n\n'),
  );
}

export function registerHovers(refloat: Refloat): void {
  refloat.own(
    vscode.languages.registerHoverProvider(MANIFEST_SELECTOR, {
      async provideHover(document, { line, character }) {
        const input = openTextOf(document);
        const hover = input && (await refloat.engine.manifests.hover({ ...input, position: { line, character } }));
        return hover && new vscode.Hover(markdownOf(hover), rangeOf(hover.range));
      },
    }),
    vscode.languages.registerDefinitionProvider(MANIFEST_SELECTOR, {
      async provideDefinition(document, { line, character }) {
        const input = openTextOf(document);
        const definitions =
          input && (await refloat.engine.manifests.definitions({ ...input, position: { line, character } }));
        return definitions?.map((definition) => ({
          originSelectionRange: rangeOf(definition.origin),
          ...('target' in definition
            ? { targetUri: objectUri(definition.target), targetRange: TOP }
            : { targetUri: document.uri, targetRange: rangeOf(definition.range) }),
        }));
      },
    }),
  );
}
