/** Which of the editor's open contexts and dumps something belongs to. */
export interface SourceId {
  /** Its whole identity. Compare this, and never the name. */
  key: string;
  /** As the tree shows it: the context, the dump's file name, or "demo". */
  name: string;
}

/** The same names in another source are other objects. */
export type Sourced<Value> = Value & { source: SourceId };
