import { groupKindOf, kindKey, type GroupKind } from '../model/ref';
import type { Limit, Role, Rules } from '../rules/hooks';
import type { PackData } from '../rules/load/schema';
import { kindsIn, rulesFor, type ConditionSpec, type KindSpec, type Pack } from '../rules/pack';
import { Classifier } from './classifier';

type Typed = { apiVersion: string; kind: string };

/** All that the packs say of one kind. */
export interface KindRules {
  spec: KindSpec | undefined;
  rules: readonly Rules[];
  role: Role;
  limit: Limit;
  /** `listed` is false where only the convention for names gave the answer. */
  condition(type: string): { spec: ConditionSpec; listed: boolean };
}

function firstOf<Answer>(all: readonly Rules[], question: (rules: Rules) => Answer): Answer | undefined {
  for (const rules of all) {
    const answer = question(rules);
    if (answer !== undefined) return answer;
  }
  return undefined;
}

function conditionReader(all: readonly Rules[]): KindRules['condition'] {
  const specs = all.flatMap((rules) => rules.conditions ?? []).toReversed();
  const known = new Map(specs.map((spec) => [spec.type, { spec, listed: true }]));
  const reader = all.find((rules) => rules.otherConditions);
  const isListing = reader?.kinds !== undefined || reader?.matches !== undefined;
  return (type) => {
    let found = known.get(type);
    if (!found) {
      const spec = reader?.otherConditions?.find((other) => other.matches(type)) ?? { healthy: 'any' };
      known.set(type, (found = { spec: { ...spec, type }, listed: isListing }));
    }
    return found;
  };
}

export class Rulebook {
  readonly kinds: readonly KindSpec[];
  readonly classifier: Classifier;
  /** Asked for every object, so no key is built. */
  private readonly byVersion = new Map<string, Map<string, KindRules>>();
  private readonly byKind = new Map<string, KindRules>();

  constructor(readonly packs: readonly Pack[]) {
    this.kinds = kindsIn(packs);
    this.classifier = new Classifier(packs);
  }

  of(typed: Typed): KindRules {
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
      const rules = rulesFor(this.packs, kind);
      const spec = this.kinds.find((candidate) => candidate.kind === kind.kind && candidate.group === kind.group);
      known = {
        spec,
        rules,
        role: firstOf(rules, ({ role }) => role) ?? (spec?.watched ? 'lifecycle' : 'supporting'),
        limit: (name) => firstOf(rules, ({ limits }) => limits?.[name]) ?? Infinity,
        condition: conditionReader(rules),
      };
      this.byKind.set(key, known);
    }
    return known;
  }

  isHomeOfControllers(namespace = ''): boolean {
    return this.packs.some(({ data }) => data.runsIn.includes(namespace));
  }

  code(code: string): PackData['codes'][string] | undefined {
    return this.packs.find(({ data }) => Object.hasOwn(data.codes, code))?.data.codes[code];
  }

  /** The first answer that the object's rules give. */
  ask<Answer>(typed: Typed, question: (rules: Rules) => Answer): Answer | undefined {
    return firstOf(this.of(typed).rules, question);
  }

  /** The answers of all the object's rules. */
  gather<Answer>(typed: Typed, question: (rules: Rules) => readonly Answer[] | undefined): Answer[] {
    // `flatMap` takes several times as long, and most rules have no answer.
    const all: Answer[] = [];
    for (const rules of this.of(typed).rules) {
      const answers = question(rules);
      if (answers) for (const answer of answers) all.push(answer);
    }
    return all;
  }
}
