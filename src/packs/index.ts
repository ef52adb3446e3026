import { fieldKeeper, type KeepFields, type PackReads } from '../redaction/kept-fields';
import { assemblePacks, type PackSource } from '../rules/data/assemble';
import type { Rules } from '../rules/hooks';
import { kindsIn, type Pack } from '../rules/pack';
import DATA from './generated/data';
import CODE from './generated/rules';
import { controllerNamed } from './kubernetes/controllers';
import { runningIn } from './kubernetes/workloads';

const code: Readonly<Record<string, readonly Rules[]>> = CODE;

/** Refloat's own packs, with these of a user's. */
export function packsWith(users: readonly PackSource[]): Pack[] {
  const builtIn = DATA.map((data) => ({ data, code: code[data.name] }));
  return assemblePacks([...builtIn, ...users], { controllerNamed, runningIn });
}

export const PACKS: readonly Pack[] = packsWith([]);

export const KINDS = kindsIn(PACKS);

export function keeperWith(users: readonly PackReads[]): KeepFields {
  return fieldKeeper(
    DATA.flatMap(({ keeps = [] }) => keeps),
    users,
  );
}

/** An object as it may leave Refloat. */
export const keepFields = keeperWith([]);

/** The same, with the names, enums and status messages that the user's packs read. */
export function keeperFor(packs: readonly Pack[]): KeepFields {
  const users = packs.flatMap(({ user }) => user?.reads ?? []);
  return users.length > 0 ? keeperWith(users) : keepFields;
}
