import { groupKindOf, kindKey, type GroupKind } from '../model/ref';
import type { Rules, Standing } from '../rules/hooks';
import { rulesFor, type ConditionSpec, type KindSpec, type System } from '../rules/pack';

/** All that the systems say of one kind. */
export interface KindRules {
  spec: KindSpec | undefined;
  rules: readonly Rules[];
  standing: Standing;
  conditions: ReadonlyMap<string, ConditionSpec>;
}

export class Rulebook {
  readonly kinds: readonly KindSpec[];
  /** Asked for every object, so no key is built. */
  private readonly byVersion = new Map<string, Map<string, KindRules>>();
  private readonly byKind = new Map<string, KindRules>();

  constructor(readonly systems: readonly System[]) {
    this.kinds = systems.flatMap((system) => system.kinds);
  }

  of(typed: { apiVersion: string; kind: string }): KindRules {
    let byKind = this.byVersion.get(typed.apiVersion);
    if (!byKind) this.byVersion.set(typed.apiVersion, (byKind = new Map()));
    let known = byKind.get(typed.kind);
    if (!known) byKind.set(typed.kind, (known = this.ofKind(groupKindOf(typed))));
    return known;
  }

  ofKind(kind: GroupKind): KindRules {
    const key = kindKey(kind);
    let known = this.byKind.get(key);
    if (!known) {
      const rules = rulesFor(this.systems, kind);
      const spec = this.kinds.find((candidate) => kindKey(candidate) === key);
      const conditions = rules.flatMap((rule) => rule.conditions ?? []).toReversed();
      known = {
        spec,
        rules,
        standing: firstOf(rules, (rule) => rule.standing) ?? (spec?.watched ? 'lifecycle' : 'supporting'),
        conditions: new Map(conditions.map((condition) => [condition.type, condition])),
      };
      this.byKind.set(key, known);
    }
    return known;
  }

  /** The first answer that the object's rules give. */
  ask<Answer>(typed: { apiVersion: string; kind: string }, question: (rules: Rules) => Answer): Answer | undefined {
    return firstOf(this.of(typed).rules, question);
  }

  /** The answers of all the object's rules. */
  gather<Answer>(
    typed: { apiVersion: string; kind: string },
    question: (rules: Rules) => readonly Answer[] | undefined,
  ): Answer[] {
    return this.of(typed).rules.flatMap((rules) => question(rules) ?? []);
  }
}

function firstOf<Answer>(all: readonly Rules[], question: (rules: Rules) => Answer): Answer | undefined {
  for (const rules of all) {
    const answer = question(rules);
    if (answer !== undefined) return answer;
  }
  return undefined;
}
