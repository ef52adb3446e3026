import { isDeleting, keyOf, type KubeObject } from '../model/object';
import { kindKey, type GroupKind } from '../model/ref';
import type { Change } from '../model/snapshot';
import { rulesFor } from '../rules/pack';
import type { SearchContext } from './inquiry';

/** The few objects of a snapshot that a search starts from, kept current one change at a time. */
export class StartIndex {
  readonly clusters = new Map<string, KubeObject>();
  readonly troubled = new Map<string, KubeObject>();
  readonly audited = new Map<string, KubeObject>();

  constructor(private readonly context: SearchContext) {
    const { snapshot, rulebook } = context;
    const users = rulebook.packs.filter(({ user }) => user);
    for (const kind of snapshot.kinds()) {
      // What a dump leaves unparsed is free of trouble only by the built-in rules.
      const objects = rulesFor(users, kind).length > 0 ? snapshot.list(kind) : snapshot.mayBeInTrouble(kind);
      for (const object of objects) this.enter(kind, object);
    }
  }

  /** Says whether a troubled or audited object came, went or changed. */
  apply(changes: readonly Change[]): boolean {
    let matters = false;
    for (const change of changes) {
      if (change.type !== 'object') continue;
      const { kind, namespace, name } = change;
      const key = `${kindKey(kind)}/${namespace}/${name}`;
      this.clusters.delete(key);
      const left = [this.troubled.delete(key), this.audited.delete(key)].includes(true);
      const object = this.context.snapshot.get(kind, namespace, name);
      const entered = object !== undefined && this.enter(kind, object);
      matters ||= left || entered;
    }
    return matters;
  }

  private enter(kind: GroupKind, object: KubeObject): boolean {
    const { spec, role, rules } = this.context.rulebook.ofKind(kind);
    if (role === 'data' && !isDeleting(object)) return false;
    const isTroubled = this.context.state(object).symptoms.length > 0;
    const isAudited = rules.some(
      (rule) =>
        rule.isSuspect?.(object) ?? (role === 'lifecycle' && (rule.audit !== undefined || rule.pause?.(object))),
    );
    if (spec?.isCluster) this.clusters.set(keyOf(object), object);
    if (isTroubled) this.troubled.set(keyOf(object), object);
    if (isAudited) this.audited.set(keyOf(object), object);
    return isTroubled || isAudited;
  }
}
