import { UserError } from '../model/error';
import byPack from '../packs/generated/remedies';
import type { PackRemedies, Remedy } from '../rules/remedies/remedy';

export const PACK_REMEDIES: readonly PackRemedies[] = Object.values(byPack);
export const REMEDIES: readonly Remedy[] = PACK_REMEDIES.flatMap(({ remedies }) => remedies ?? []);

export function findRemedy(id: string): Remedy | undefined {
  return REMEDIES.find((remedy) => remedy.id === id);
}

export function remedyNamed(id: string): Remedy {
  const remedy = findRemedy(id);
  if (!remedy) throw new UserError(`There is no remedy ${id}.`);
  return remedy;
}
