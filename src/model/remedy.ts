import type { GroupKind } from './ref';

/** A choice that a remedy takes: a flag in the CLI, a question or a lens in the editor. */
export interface RemedyFlag {
  name: string;
  /** The placeholder of its value in `--help`. Absent for a switch. */
  value?: string;
  description: string;
  /** The editor asks for a required value. Its confirmation stands for a required switch. */
  required?: boolean;
  /** For an optional switch: the lens that plans again with it, above a plan that cannot be applied. */
  lens?: string;
}

export type FlagValues = Readonly<Record<string, string | boolean | undefined>>;

/** The part of a remedy's declaration that is data. The build lists these, so that naming a remedy loads none. */
export interface RemedySummary {
  id: string;
  title: string;
  /** Its line in `--help`. */
  summary: string;
  /** The kinds that it acts on; absent for any. A cluster stands for those of its objects that findings offer it for. */
  targets?: readonly GroupKind[];
  flags?: readonly RemedyFlag[];
}
