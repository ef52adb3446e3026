import { at } from '../model/field';
import { sameKind, type GroupKind } from '../model/ref';
import type { Manifest } from '../rules/lint/manifest';
import { setTo, type Rule } from '../rules/lint/rule';
import { PACK_LINT } from './packs';

const KINDS_WITH_RULES = PACK_LINT.flatMap(({ kinds }) => kinds ?? []);

function meantKind({ kind }: Manifest): GroupKind | undefined {
  const letters = kind.kind
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^a-z]|s$/g, '');
  return KINDS_WITH_RULES.find(
    (known) => known.group === kind.group && known.kind !== kind.kind && known.kind.toLowerCase() === letters,
  );
}

export const IDENTITY_RULES: readonly Rule[] = [
  {
    code: 'object-incomplete',
    severity: 'error',
    appliesTo: ({ kind }) => kind.kind === '' || KINDS_WITH_RULES.some((known) => sameKind(known, kind)),
    *check({ value, kind }) {
      if (kind.kind === '') yield { path: ['apiVersion'], message: 'This object has no kind.' };
      else if (!at(value, 'metadata', 'name') && !at(value, 'metadata', 'generateName'))
        yield { path: ['metadata'], message: `This ${kind.kind} has no metadata.name. Is the file cut short?` };
    },
  },
  {
    code: 'kind-misspelt',
    severity: 'error',
    appliesTo: (manifest) => meantKind(manifest) !== undefined,
    *check(manifest) {
      const meant = meantKind(manifest)?.kind ?? '';
      const message = `There is no kind ${JSON.stringify(manifest.kind.kind)}. It is spelt ${meant}.`;
      yield { path: ['kind'], message, fixes: [setTo(['kind'], meant)] };
    },
  },
];
