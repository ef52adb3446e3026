import type { Answer } from '../model/diagnosis';
import type { Fault } from '../rules/fault';
import { isDeleting, keyOf, refOf, type KubeObject } from '../model/object';
import { refKey, type Ref } from '../model/ref';
import type { Finding, Waiting } from '../model/report';
import type { Need } from '../model/source';
import { explain, fromAudit, isOverdue, isWorthALook, type Explanation } from './explanation';
import { toFinding } from './finding';
import { groupByCause } from './grouping';
import type { RecordingInquiry, Scene } from './inquiry';
import { inspect, type Inspection, type Look } from './inspection';
import type { Ledger } from './ledger';
import { Memo, Reading } from './memo';
import { pauseNotice } from './pauses';
import { membersInTrouble, waitingFromAudit, waitingOf } from './waiting';
import type { Walk } from './walk';

export interface Result {
  findings: Finding[];
  waiting: Waiting[];
  otherTrouble: Ref[];
  needs: ReadonlyMap<string, Need>;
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

/** A troubled object, and what came of looking into it. Nothing is looked into in its first minutes. */
interface Start extends Place {
  object: KubeObject;
  explanation?: Explanation;
  walked?: Walk;
}

function remembering(look: Look): Look {
  const looked = new Map<KubeObject, Inspection>();
  return (object) => {
    const inspection = looked.get(object) ?? look(object);
    looked.set(object, inspection);
    return inspection;
  };
}

/** A cluster's lifecycle, or a deletion, as opposed to somebody's application. */
function isCentral(object: KubeObject, { rulebook }: RecordingInquiry): boolean {
  const { spec, standing } = rulebook.of(object);
  return spec?.watched === true || (isDeleting(object) && standing !== 'part');
}

/** Of those that wait on each other only the topmost, and none that a finding already explains. */
function topmost(starts: readonly Start[], explained: ReadonlySet<KubeObject>): Start[] {
  const open = starts.filter(({ object }) => !explained.has(object));
  const objects = new Set(open.map(({ object }) => object));
  const awaited = new Set<KubeObject>();
  return open
    .filter(({ ancestors }) => !ancestors.some((ancestor) => objects.has(ancestor)))
    .toSorted(
      (a, b) => a.ancestors.length - b.ancestors.length || (b.walked?.stops.size ?? 0) - (a.walked?.stops.size ?? 0),
    )
    .filter(({ object, cluster, walked }) => {
      if (awaited.has(object) && object !== cluster) return false;
      for (const reached of walked?.stops.keys() ?? []) awaited.add(reached);
      return true;
    });
}

/** Finds the causes, and looks again only at the objects whose surroundings changed. */
export class Search {
  private readonly inspections: Memo<Inspection>;
  private readonly audits: Memo<Fault[]>;
  private readonly places: Memo<Place>;
  private last?: { outcome: Result; reading: Reading; hadClusters: boolean };

  constructor(
    private readonly scene: Scene,
    private readonly ledger: Ledger,
  ) {
    const { rulebook } = scene;
    this.inspections = new Memo((object, reading) => inspect(object, scene.inquire(reading)));
    this.audits = new Memo((object, reading) => {
      const inquiry = scene.inquire(reading);
      return [...rulebook.gather(object, (rules) => rules.audit?.(object, inquiry)), ...pauseNotice(object, inquiry)];
    });
    this.places = new Memo((object, reading) => {
      const inquiry = scene.inquire(reading);
      return {
        cluster: inquiry.clusterOf(object),
        ancestors: inquiry.lineage(object).slice(1),
        isExcused: inquiry.isExcused(object),
      };
    });
  }

  run(changed: ReadonlySet<string>, ledgerChanged: boolean): Result {
    const { now } = this.scene;
    const memos = [this.inspections, this.audits, this.places];
    const dropped = memos.map((memo) => memo.dropOutdated(changed, now)).includes(true);
    const hadClusters = this.ledger.clusters.size > 0;
    const { last } = this;
    if (
      last &&
      !dropped &&
      !ledgerChanged &&
      last.hadClusters === hadClusters &&
      !last.reading.isOutdated(changed, now)
    )
      return last.outcome;

    const reading = new Reading();
    const found = this.find(reading, hadClusters);
    const needs = new Map<string, Need>();
    for (const memo of memos) memo.settle(needs);
    const outcome = { ...found, findings: keepUnchanged(found.findings, last?.outcome.findings ?? []), needs };
    this.last = { outcome, reading, hadClusters };
    return outcome;
  }

  /** For an object that the user names. What it reads is not remembered. */
  answer(object: KubeObject): Answer {
    const inquiry = this.scene.inquire();
    const readings = [inquiry.reading];
    const look = remembering((other) => {
      const own = this.scene.inquire();
      readings.push(own.reading);
      return inspect(other, own);
    });
    const cluster = inquiry.clusterOf(object);
    const { explanation, walked } = inquiry.isTroubled(object) ? explain(object, cluster, true, look, inquiry) : {};
    const head = inquiry.isExcused(object) ? undefined : explanation;
    return {
      finding: head && toFinding({ head, members: [head] }, look, inquiry),
      waiting: walked && !head ? waitingOf(object, cluster, walked, look, inquiry) : undefined,
      needs: [...new Map(readings.flatMap(({ needs }) => [...needs])).values()],
    };
  }

  private find(reading: Reading, hasClusters: boolean): Omit<Result, 'needs'> {
    const inquiry = this.scene.inquire(reading);
    const look = remembering((object) => this.inspections.of(object));
    const isRipe = (object: KubeObject): boolean => inquiry.isTimeGuessed || isWorthALook(object, inquiry);
    const examine = (object: KubeObject, isAsked: boolean): Start => {
      const place = this.places.of(object);
      const isOpen = !place.isExcused && (isAsked || isRipe(object));
      return { object, ...place, ...(isOpen && explain(object, place.cluster, isAsked, look, inquiry)) };
    };
    const troubled = [...this.ledger.troubled].toSorted(([a], [b]) => (a < b ? -1 : 1)).map(([, object]) => object);
    const isPart = (object: KubeObject): boolean =>
      inquiry.rulebook.of(object).standing === 'part' && !isDeleting(object);
    let starts = troubled.filter((object) => !isPart(object)).map((object) => examine(object, false));
    const audits = [...this.ledger.audited]
      .toSorted(([a], [b]) => (a < b ? -1 : 1))
      .flatMap(([key, object]) =>
        this.audits.of(object, key).map((fault) => ({ object, fault, cluster: this.places.of(object, key).cluster })),
      );
    const explanationsOf = (all: readonly Start[]): Explanation[] => [
      ...all.flatMap(({ explanation }) => explanation ?? []),
      ...audits.flatMap(({ object, cluster, fault }) => (fault.isWait ? [] : fromAudit(object, cluster, fault))),
    ];

    // Beside clusters or a stuck deletion, somebody's broken application is not what the user asked about.
    const hasFocus =
      hasClusters || explanationsOf(starts).some(({ tier, severity }) => tier < 2 && severity !== 'info');
    const reached = new Set(starts.flatMap(({ walked }) => [...(walked?.stops.keys() ?? [])]));
    const looseParts = troubled.filter((object) => isPart(object) && !reached.has(object));
    if (!hasFocus) {
      // A run that failed under an owner that is well was tried again.
      const orphans = looseParts.filter(
        (part) =>
          this.places.of(part).ancestors.length === 0 || !inquiry.state(part).symptoms.some(({ final }) => final),
      );
      starts = [
        ...starts.map((start) => (start.explanation ? start : examine(start.object, true))),
        ...orphans.map((object) => examine(object, true)),
      ];
    }
    const groups = groupByCause(
      explanationsOf(starts).map((found) => (found.tier === 2 && hasFocus ? { ...found, severity: 'info' } : found)),
    );
    const alarms = groups.filter(({ head }) => head.severity !== 'info');
    const held = alarms
      .flatMap(({ members }) => members)
      .filter(({ reached: stops, severity }) => severity === 'error' || (stops.size > 0 && severity !== 'info'));
    const keysOf = (explanations: readonly Explanation[]): Set<string> =>
      new Set(
        explanations
          .flatMap(({ chain, cluster, tier }) => (cluster && tier < 2 ? [cluster, ...chain] : chain))
          .map(keyOf),
      );

    const explained = new Set(
      groups.flatMap(({ members }) =>
        members.flatMap(({ start, cluster, severity, reached: stops }) => [
          start,
          ...stops,
          ...(cluster && severity === 'error' ? [cluster] : []),
        ]),
      ),
    );
    const underWay = starts.filter(
      ({ object, isExcused }) => (!isExcused || isDeleting(object)) && (!hasFocus || isCentral(object, inquiry)),
    );
    const told = topmost(underWay, explained).map(({ object, cluster, walked }) =>
      waitingOf(object, cluster, walked, look, inquiry),
    );
    const named = new Set([
      ...groups.map(({ head }) => keyOf(head.fault.cause)),
      ...told.flatMap(({ on }) => on.map(refKey)),
    ]);
    const waits = audits.filter(({ fault }) => fault.isWait && !named.has(keyOf(fault.cause)));
    const awaited = new Set(
      underWay.flatMap(({ object, walked }) => [
        object,
        ...(walked?.stops.keys() ?? membersInTrouble(object, inquiry)),
      ]),
    );
    const isLoose = (object: KubeObject): boolean =>
      !explained.has(object) &&
      !awaited.has(object) &&
      (inquiry.state(object).symptoms.some(({ busy }) => !busy) || isOverdue(object, inquiry)) &&
      isRipe(object);
    const busy = [
      ...starts.filter(
        ({ object, cluster, isExcused }) =>
          !isExcused && (cluster === object || (inquiry.rulebook.of(object).spec?.watched && isRipe(object))),
      ),
      ...alarms.map(({ head }) => head),
    ];
    return {
      findings: groups.map((group) => toFinding(group, look, inquiry)),
      waiting: [
        ...told,
        ...waits.map(({ object, cluster, fault }) => waitingFromAudit(object, cluster, fault, inquiry)),
      ],
      otherTrouble: [
        ...new Set([...starts.filter(({ isExcused }) => !isExcused).map(({ object }) => object), ...looseParts]),
      ]
        .filter(isLoose)
        .map(refOf),
      stuck: keysOf(held.filter(({ isUndated }) => !isUndated)),
      doubtful: keysOf(held.filter(({ isUndated }) => isUndated)),
      busy: new Set(busy.flatMap(({ cluster }) => (cluster ? keyOf(cluster) : []))),
    };
  }
}

/** Lets a reader tell what changed by identity. */
function keepUnchanged(findings: Finding[], earlier: Finding[]): Finding[] {
  const identify = ({ code, cause }: Finding): string => `${code}/${refKey(cause)}`;
  const before = new Map(earlier.map((finding) => [identify(finding), finding]));
  const kept = findings.map((finding) => {
    const old = before.get(identify(finding));
    return old && JSON.stringify(old) === JSON.stringify(finding) ? old : finding;
  });
  return kept.length === earlier.length && kept.every((finding, index) => finding === earlier[index]) ? earlier : kept;
}
