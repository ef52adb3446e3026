import { at } from '../model/field';
import type { Problem, QuickFix } from '../model/manifest';
import { redactText } from '../redaction/redact';
import type { Need } from '../model/source';
import { spliceFor } from './edit';
import type { ManifestFile } from './file';
import type { Splice } from './lines';
import { isPlaceholder, type Manifest } from '../rules/lint/manifest';
import { IDENTITY_RULES } from './identity-rules';
import type { Rule, LintContext } from '../rules/lint/rule';
import { sameKind } from '../model/ref';
import { PACK_LINT } from './packs';

const RULES: readonly Rule[] = [...IDENTITY_RULES, ...PACK_LINT.flatMap(({ rules }) => rules)];

export const LINT_CODES: readonly string[] = ['yaml-syntax', 'yaml-indentation', ...RULES.map(({ code }) => code)];

export function rulesFor(manifest: Manifest): Rule[] {
  if (manifest.garbled) return [];
  return RULES.filter(
    (rule) =>
      (rule.kinds?.some((kind) => sameKind(kind, manifest.kind)) ?? true) && (rule.appliesTo?.(manifest) ?? true),
  );
}

/** What the rules would read of a selected cluster. */
export function lintNeeds({ manifests }: ManifestFile): Need[] {
  return manifests.flatMap((manifest) => rulesFor(manifest).flatMap((rule) => rule.needs?.(manifest) ?? []));
}

/** In the order of the text. */
export function lint(file: ManifestFile, given: Partial<LintContext> = {}): Problem[] {
  if (file.content !== 'manifests') return [];
  const around = { linted: file.manifests, nearby: [], ...given };
  const quickFix = (title: string, splices: Splice[] | Splice | undefined): QuickFix[] =>
    splices
      ? [{ title, edits: [splices].flat().map((splice) => ({ range: file.lines.range(splice), text: splice.text })) }]
      : [];

  const problems = file.flaws.map((flaw): Problem => ({
    origin: 'lint',
    range: file.lines.range(flaw),
    code: flaw.code,
    severity: 'error',
    message: flaw.message,
    fixes: quickFix('Indent with plain spaces', flaw.repair),
  }));
  for (const manifest of file.manifests)
    for (const rule of rulesFor(manifest))
      for (const { path, message, severity = rule.severity, fixes = [] } of rule.check(manifest, around)) {
        if (isPlaceholder(at(manifest.value, ...path))) continue;
        problems.push({
          origin: 'lint',
          range: file.lines.range(manifest.keySpan(path)),
          code: rule.code,
          severity,
          message: redactText(message),
          fixes: fixes.flatMap(({ title, change }) => quickFix(title, spliceFor(file.text, manifest, change))),
        });
      }
  return problems.sort(
    ({ range: { start: a } }, { range: { start: b } }) => a.line - b.line || a.character - b.character,
  );
}
