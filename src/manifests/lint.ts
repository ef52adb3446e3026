import { at } from '../model/field';
import type { Problem, QuickFix } from '../model/manifest';
import { redactText } from '../redaction/redact';
import type { Need } from '../model/source';
import { spliceFor } from './edit';
import type { ManifestFile } from './file';
import { PLATFORM_RULES } from '../packs/installer/lint/platform-rules';
import { PROXY_RULES } from '../packs/installer/lint/proxy-rules';
import { sameKind } from './kinds';
import type { Splice } from './lines';
import { isPlaceholder, type Manifest } from '../rules/lint/manifest';
import { CURATOR_RULES } from '../packs/curator/lint';
import { HYPERSHIFT_RULES } from '../packs/hypershift/lint';
import { IDENTITY_RULES } from './identity-rules';
import { OVERRIDE_RULES } from '../packs/openshift/lint';
import { PROVIDER_PROXY_RULE } from '../packs/cluster-api/lint';
import type { Rule, Surroundings } from '../rules/lint/rule';

export const RULES: readonly Rule[] = [
  ...IDENTITY_RULES,
  ...PLATFORM_RULES,
  ...PROXY_RULES,
  ...CURATOR_RULES,
  ...HYPERSHIFT_RULES,
  ...OVERRIDE_RULES,
  PROVIDER_PROXY_RULE,
];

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
export function lint(file: ManifestFile, surroundings: Partial<Surroundings> = {}): Problem[] {
  if (file.content !== 'manifests') return [];
  const around = { linted: file.manifests, nearby: [], ...surroundings };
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
