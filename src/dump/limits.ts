import { DEFAULT_LINE_LENGTH } from '../logs/lines';
import { UserError } from '../model/error';
import { DEFAULT_NESTING } from '../text/yaml-list';

export const MEBIBYTE = 1024 * 1024;

/** docs/dumps.md says what each one bounds. */
export const DEFAULT_LIMITS = {
  fileSize: 400 * MEBIBYTE,
  expansion: 500,
  archiveNesting: 6,
  nesting: DEFAULT_NESTING,
  aliases: 4 * MEBIBYTE,
  lineLength: DEFAULT_LINE_LENGTH,
};

export type Limits = Readonly<typeof DEFAULT_LIMITS>;
type LimitName = keyof Limits;

function isLimitName(name: string): name is LimitName {
  return Object.hasOwn(DEFAULT_LIMITS, name);
}

export function limitsWith(raised: Readonly<Record<string, number>> = {}): Limits {
  const limits = { ...DEFAULT_LIMITS };
  for (const [name, value] of Object.entries(raised)) {
    if (!isLimitName(name))
      throw new UserError(`There is no limit "${name}". The limits are ${Object.keys(limits).join(', ')}.`);
    if (!Number.isSafeInteger(value) || value < 1)
      throw new UserError(`The limit ${name} must be a whole number above 0, not ${value}.`);
    limits[name] = value;
  }
  return limits;
}

const EXCESS: Readonly<Record<LimitName, (limit: number) => string>> = {
  fileSize: (limit) => `it is larger than ${limit} bytes`,
  expansion: (limit) => `it expands to more than ${limit} times its size`,
  archiveNesting: (limit) => `archives are nested more than ${limit} deep`,
  nesting: (limit) => `its values are nested more than ${limit} deep`,
  aliases: (limit) => `its aliases expand to more than ${limit} bytes`,
  lineLength: (limit) => `a line is longer than ${limit} bytes, and only its start was read`,
};

export class OverLimit extends Error {
  constructor(
    readonly limit: LimitName,
    limits: Limits,
  ) {
    super(
      `${EXCESS[limit](limits[limit])}. To raise the limit, pass --limit ${limit}=NUMBER, ` +
        `or set "${limit}" in the setting refloat.limits`,
    );
  }
}
