import { at } from '../model/field';
import { keyOf, refOf, type KubeObject } from '../model/object';
import type { ClusterSummary, Health } from '../model/report';
import type { Need } from '../model/source';
import { formatTime } from '../model/time';
import { judge, toJudged } from './conditions';
import type { RecordingInquiry, SearchContext } from './inquiry';
import { Memo } from './memo';
import type { Result } from './search';
import type { StartIndex } from './start-index';

const WORST_FIRST: readonly Health[] = ['failed', 'stuck', 'unknown', 'progressing', 'healthy'];

interface Row {
  summary: ClusterSummary;
  isFinal: boolean;
  isObscured: boolean;
}

/** A gap is never read as health. */
export function isObscured(object: KubeObject, inquiry: RecordingInquiry): boolean {
  const { rulebook } = inquiry;
  const { spec, rules: all } = rulebook.of(object);
  const vital = rulebook.gather(object, (rules) => rules.vitalKinds?.(object));
  if (vital.some(([kind, namespace]) => inquiry.isHidden(kind, namespace))) return true;
  if (spec && inquiry.isHidden(spec, refOf(object).namespace)) return true;
  if (all.some(({ writesNoConditions }) => writesNoConditions)) return false;
  return spec?.isCluster === true && !inquiry.isTroubled(object) && at(object, 'status', 'conditions', 0) === undefined;
}

function rowOf(object: KubeObject, inquiry: RecordingInquiry): Row | undefined {
  // A cluster that is part of another shows under that one.
  if (inquiry.clusterOf(object) !== object) return undefined;
  const { phase, since, symptoms } = inquiry.state(object);
  const conditions = [
    ...judge(object, inquiry.rulebook.of(object)).map(toJudged),
    ...inquiry.rulebook.gather(object, (rules) => rules.computedConditions?.(object, inquiry)),
  ];
  return {
    summary: {
      ref: refOf(object),
      phase,
      health: 'healthy',
      ...(since !== undefined && { since: formatTime(since) }),
      conditions,
    },
    isFinal: symptoms.some(({ final }) => final),
    isObscured: isObscured(object, inquiry),
  };
}

/** The clusters, worst first. One that did not change stays the same object. */
export class ClusterList {
  private readonly rows: Memo<Row | undefined>;
  private shown = new Map<string, { row: Row; summary: ClusterSummary }>();
  private list: ClusterSummary[] = [];

  constructor(
    private readonly context: SearchContext,
    private readonly starts: StartIndex,
  ) {
    this.rows = new Memo((object, dependencies) => rowOf(object, context.inquire(dependencies)));
  }

  update(changed: ReadonlySet<string>, { stuck, doubtful, busy }: Result, needs: Map<string, Need>): ClusterSummary[] {
    this.rows.dropOutdated(changed, this.context.now);
    const shown: typeof this.shown = new Map();
    for (const [key, object] of this.starts.clusters) {
      const row = this.rows.of(object, key);
      if (!row) continue;
      const calm = row.isObscured || doubtful.has(key) ? 'unknown' : busy.has(key) ? 'progressing' : 'healthy';
      const health = stuck.has(key) ? (row.isFinal ? 'failed' : 'stuck') : calm;
      const old = this.shown.get(key);
      const isSame =
        old?.summary.health === health &&
        (old.row === row || JSON.stringify(old.row.summary) === JSON.stringify(row.summary));
      shown.set(key, { row, summary: isSame ? old.summary : { ...row.summary, health } });
    }
    this.rows.settle(needs);
    const isUnchanged =
      shown.size === this.shown.size &&
      [...shown].every(([key, { summary }]) => this.shown.get(key)?.summary === summary);
    this.shown = shown;
    if (isUnchanged) return this.list;
    const rank = ({ summary }: { summary: ClusterSummary }): number => WORST_FIRST.indexOf(summary.health);
    this.list = [...shown]
      .toSorted(([aKey, a], [bKey, b]) => rank(a) - rank(b) || (aKey < bKey ? -1 : 1))
      .map(([, { summary }]) => summary);
    return this.list;
  }

  healthOf(object: KubeObject): Health | undefined {
    return this.shown.get(keyOf(object))?.summary.health;
  }
}
