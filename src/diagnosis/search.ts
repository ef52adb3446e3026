import type { Answer } from '../model/diagnosis';
import { withDistinctIds } from '../model/finding-id';
import { isDeleting, keyOf, refOf, type KubeObject } from '../model/object';
import { refKey, type Ref } from '../model/ref';
import type { BareFinding, BareWaiting } from '../model/report';
import type { Need } from '../model/source';
import type { Fault } from '../rules/fault';
import type { Trail } from '../rules/guest';
import { explain, fromAudit, isOverdue, isWorthALook, type Explanation } from './explanation';
import { toFinding } from './finding';
import { groupByCause, type Group } from './grouping';
import type { RecordingInquiry, SearchContext } from './inquiry';
import { inspect, remembering, type Inspection, type Look } from './inspection';
import { Dependencies, Memo } from './memo';
import { pauseNotice } from './pauses';
import { Question } from './question';
import type { StartIndex } from './start-index';
import { mayBeOlder } from './state';
import { trailsOf } from './trails';
import { isUnderWay, membersInTrouble, waitingOf, waitsAmong, type Audited } from './waiting';
import type { Walk } from './walk';

export interface Result {
  findings: BareFinding[];
  waiting: BareWaiting[];
  otherTrouble: Ref[];
  needs: ReadonlyMap<string, Need>;
  trails: Trail[];
  /** Objects that an error or an unexplained delay holds up, and their clusters, by key. */
  stuck: ReadonlySet<string>;
  /** Clusters that report a failure of unknown age. */
  doubtful: ReadonlySet<string>;
  /** Clusters with a member that is not yet as it should be. */
  busy: ReadonlySet<string>;
}

interface Place {
  cluster: KubeObject | undefined;
  /** From its parent up. */
  ancestors: readonly KubeObject[];
  isExcused: boolean;
}

/** A troubled object, and what came of looking into it. */
export interface Start extends Place {
  object: KubeObject;
  explanation?: Explanation;
  walked?: Walk;
}

function inOrder(objects: ReadonlyMap<string, KubeObject>): KubeObject[] {
  return [...objects].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, object]) => object);
}

function isRipe(object: KubeObject, inquiry: RecordingInquiry): boolean {
  return mayBeOlder(object, inquiry) || isWorthALook(object, inquiry);
}

function healthOf(
  starts: readonly Start[],
  groups: readonly Group[],
  inquiry: RecordingInquiry,
): Pick<Result, 'stuck' | 'doubtful' | 'busy'> {
  const alarms = groups.filter(({ head }) => head.severity !== 'info');
  const held = alarms
    .flatMap(({ members }) => members)
    .filter(({ walked, severity }) => severity === 'error' || (walked && severity !== 'info'));
  const keysOf = (explanations: readonly Explanation[]): Set<string> =>
    new Set(
      explanations
        .flatMap(({ chain, cluster, concern }) => (cluster && concern !== 'other' ? [cluster, ...chain] : chain))
        .map(keyOf),
    );
  const working = starts.filter(
    ({ object, cluster, isExcused }) =>
      !isExcused && (cluster === object || (inquiry.rulebook.of(object).spec?.watched && isRipe(object, inquiry))),
  );
  return {
    stuck: keysOf(held.filter(({ isUndated }) => !isUndated)),
    doubtful: keysOf(held.filter(({ isUndated }) => isUndated)),
    busy: new Set(
      [...working, ...alarms.map(({ head }) => head)].flatMap(({ cluster }) => (cluster ? keyOf(cluster) : [])),
    ),
  };
}

/** Lets a reader tell what changed by identity. */
function keepUnchanged(findings: BareFinding[], earlier: BareFinding[]): BareFinding[] {
  const identify = ({ code, cause }: BareFinding): string => `${code}/${refKey(cause)}`;
  const before = new Map(earlier.map((finding) => [identify(finding), finding]));
  return findings.map((finding) => {
    const old = before.get(identify(finding));
    return old && JSON.stringify(old) === JSON.stringify(finding) ? old : finding;
  });
}

/** Finds the causes, and looks again only at the objects whose surroundings changed. */
export class Search {
  private readonly inspections: Memo<Inspection>;
  private readonly audits: Memo<Fault[]>;
  private readonly places: Memo<Place>;
  private last?: { result: Result; dependencies: Dependencies; hadClusters: boolean };

  constructor(
    private readonly context: SearchContext,
    private readonly index: StartIndex,
  ) {
    const memo = <Value>(compute: (object: KubeObject, inquiry: RecordingInquiry) => Value): Memo<Value> =>
      new Memo((object, dependencies) => compute(object, context.inquire(dependencies)));
    this.inspections = memo(inspect);
    this.audits = memo((object, inquiry) => [
      ...context.rulebook.gather(object, (rules) => rules.audit?.(object, inquiry)),
      ...pauseNotice(object, inquiry),
    ]);
    this.places = memo((object, inquiry) => ({
      cluster: inquiry.clusterOf(object),
      ancestors: inquiry.lineage(object).slice(1),
      isExcused: inquiry.isExcused(object),
    }));
  }

  run(changed: ReadonlySet<string>, startsChanged: boolean): Result {
    const { now } = this.context;
    const memos = [this.inspections, this.audits, this.places];
    const dropped = memos.map((memo) => memo.dropOutdated(changed, now)).includes(true);
    const hadClusters = this.index.clusters.size > 0;
    const { last } = this;
    const isSame = last && !dropped && !startsChanged && last.hadClusters === hadClusters;
    if (isSame && !last.dependencies.isOutdated(changed, now)) return last.result;

    const dependencies = new Dependencies();
    const found = this.find(this.context.inquire(dependencies), hadClusters);
    const needs = new Map(found.needs);
    for (const memo of memos) memo.settle(needs);
    const result = { ...found, findings: keepUnchanged(found.findings, last?.result.findings ?? []), needs };
    this.last = { result, dependencies, hadClusters };
    return result;
  }

  /** For an object that the user names. What it reads is not remembered. */
  answer(object: KubeObject): Answer<BareFinding, BareWaiting> {
    const question = new Question(this.context);
    const inquiry = question.inquire();
    const { look } = question;
    const cluster = inquiry.clusterOf(object);
    const { explanation, walked } = inquiry.isTroubled(object) ? explain(object, cluster, true, look, inquiry) : {};
    const head = inquiry.isExcused(object) ? undefined : explanation;
    return {
      finding: head && toFinding({ head, members: [head] }, look, inquiry),
      waiting: walked && !head ? waitingOf({ object, cluster, walked }, look, inquiry) : undefined,
      needs: question.needs(),
    };
  }

  /** With clusters or a stuck deletion in sight (`hasFocus`), somebody's broken application is not what the user asked about. */
  private examine(
    hasClusters: boolean,
    look: Look,
    inquiry: RecordingInquiry,
  ): { starts: Start[]; looseParts: KubeObject[]; hasFocus: boolean } {
    const examine = (object: KubeObject, isAsked: boolean): Start => {
      const place = this.places.of(object);
      const isOpen = !place.isExcused && (isAsked || isRipe(object, inquiry));
      return { object, ...place, ...(isOpen && explain(object, place.cluster, isAsked, look, inquiry)) };
    };
    const troubled = inOrder(this.index.troubled);
    const isPart = (object: KubeObject): boolean => inquiry.rulebook.of(object).role === 'part' && !isDeleting(object);
    const starts = troubled.filter((object) => !isPart(object)).map((object) => examine(object, false));
    const reached = new Set(starts.flatMap(({ walked }) => [...(walked?.visits.keys() ?? [])]));
    const looseParts = troubled.filter((object) => isPart(object) && !reached.has(object));
    const isCentral = ({ explanation }: Start): boolean =>
      explanation !== undefined && explanation.concern !== 'other' && explanation.severity !== 'info';
    if (hasClusters || starts.some(isCentral)) return { starts, looseParts, hasFocus: true };
    // A run that failed under an owner that is well was tried again.
    const orphans = looseParts.filter(
      (part) => this.places.of(part).ancestors.length === 0 || !inquiry.state(part).symptoms.some(({ final }) => final),
    );
    const asked = [
      ...starts.map((start) => (start.explanation ? start : examine(start.object, true))),
      ...orphans.map((object) => examine(object, true)),
    ];
    return { starts: asked, looseParts, hasFocus: false };
  }

  private find(inquiry: RecordingInquiry, hasClusters: boolean): Result {
    const look = remembering((object) => this.inspections.of(object));
    const { starts, looseParts, hasFocus } = this.examine(hasClusters, look, inquiry);
    const audits = inOrder(this.index.audited).flatMap((object) =>
      this.audits.of(object).map((fault): Audited => ({ object, fault, cluster: this.places.of(object).cluster })),
    );
    const groups = groupByCause([
      ...starts.flatMap(({ explanation }): Explanation[] =>
        explanation
          ? [explanation.concern === 'other' && hasFocus ? { ...explanation, severity: 'info' } : explanation]
          : [],
      ),
      ...audits.flatMap(({ object, cluster, fault }) => (fault.isWait ? [] : fromAudit(object, cluster, fault))),
    ]);
    const explained = new Set<KubeObject>();
    for (const { start, cluster, severity, walked, best } of groups.flatMap(({ members }) => members))
      for (const object of [
        start,
        best.fault.cause,
        ...(walked?.visits.keys() ?? []),
        ...(cluster && severity === 'error' ? [cluster] : []),
      ])
        explained.add(object);
    const underWay = starts.filter((start) => isUnderWay(start, hasFocus, inquiry));
    const findings = withDistinctIds(groups.map((group) => toFinding(group, look, inquiry)));
    // Taken here, since work that is too young to look into is no reason to read anything.
    const needs = new Map(inquiry.dependencies.needs);
    const awaited = new Set(
      underWay.flatMap(({ object, walked }) => [
        object,
        ...(walked?.visits.keys() ?? membersInTrouble(object, inquiry)),
      ]),
    );
    const isLoose = (object: KubeObject): boolean =>
      !explained.has(object) &&
      !awaited.has(object) &&
      (inquiry.state(object).symptoms.some(({ busy }) => !busy) || isOverdue(object, inquiry)) &&
      isRipe(object, inquiry);
    const unexcused = starts.filter(({ isExcused }) => !isExcused).map(({ object }) => object);
    const waits = audits.filter(({ fault }) => fault.isWait && !explained.has(fault.cause));
    return {
      findings,
      needs,
      trails: [...new Set(starts.flatMap(({ walked }) => (walked ? trailsOf(walked, look) : [])))],
      waiting: waitsAmong(
        underWay.filter(({ object }) => !explained.has(object)),
        waits,
        look,
        inquiry,
      ),
      otherTrouble: [...new Set([...unexcused, ...looseParts])].filter(isLoose).map(refOf),
      ...healthOf(starts, groups, inquiry),
    };
  }
}
