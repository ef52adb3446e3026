import assert from 'node:assert/strict';
import { createDiagnoser } from '../../../src/diagnosis/diagnoser';
import { LogReader } from '../../../src/logs/read';
import type { ContainerLog } from '../../../src/model/log';
import { redactObject } from '../../../src/redaction/redact';
import { groupKindOf, isKind, type Ref } from '../../../src/model/ref';
import type { Report } from '../../../src/model/report';
import { hasFieldValue, needKey, type Need } from '../../../src/model/source';
import { Store } from '../../../src/model/store';
import { worded } from '../../../src/present/wording';
import { pluralOf } from '../../../src/rules/pack';
import { KINDS, PACKS } from '../../../src/packs';
import type { CaseFiles } from '../../lab/case-files';

export type World = CaseFiles;

export interface Expectation {
  /** `Kind/name` or `Kind/namespace/name`. Any one of them. Absent for a healthy world. */
  causes?: string[];
  code?: string;
  /** Any one of them. */
  codes?: string[];
  neverOffer?: string[];
  mentions?: (string | RegExp)[];
  /** In the first next step. */
  advises?: string;
}

export const labelOf = ({ kind, namespace, name }: Omit<Ref, 'apiVersion'>) =>
  [kind, namespace, name].filter(Boolean).join('/');
export const alarmsOf = (report: Report) => report.findings.filter(({ severity }) => severity !== 'info');

export function logsOf({ logs, now }: World): ContainerLog[] {
  return logs.map(({ namespace, pod, container, previous = false, text }) => {
    const reader = new LogReader(Date.parse(now));
    for (const line of text.trimEnd().split('\n')) reader.addLine(line);
    return {
      namespace,
      pod,
      container,
      previous,
      path: `${namespace}/${pod}/${container}/${previous}`,
      records: reader.end(),
    };
  });
}

/** As a dump gives it: everything at once, and no proof that anything is absent. */
export function storeOf(world: World) {
  const store = new Store();
  for (const object of world.objects) store.put(redactObject(object));
  for (const log of logsOf(world)) store.putLog(log);
  return store;
}

export function newDiagnoser(packs = PACKS) {
  const diagnoser = createDiagnoser(packs);
  return (...args: Parameters<typeof diagnoser>) => worded(diagnoser(...args));
}

export const given = (now: number) => ({ now, source: 'given', basis: '--now' }) as const;

export function diagnose(world: World, store = storeOf(world)) {
  return newDiagnoser()(store, given(Date.parse(world.now)));
}

/** As a server gives it: the watched kinds, and then only what is asked for. */
export function diagnoseByNeeds(world: World, isForbidden = (_need: Need) => false) {
  const store = new Store();
  const logs = logsOf(world);
  const diagnoser = newDiagnoser();
  const asked = new Map<string, Need>();
  const serve = (need: Need) => {
    if (isForbidden(need)) {
      if (need.type === 'objects') store.cover(need.kind, need.namespace, 'forbidden', need.name);
      const kind = need.type === 'objects' ? need.kind.kind : undefined;
      return store.setGap(needKey(need), {
        reason: 'forbidden',
        message: 'Forbidden',
        kind,
        namespace: need.namespace,
      });
    }
    if (need.type === 'logs') return logs.filter(({ pod }) => pod === need.pod).forEach((log) => store.putLog(log));
    for (const object of world.objects) {
      const { group, kind } = groupKindOf(object);
      const isOfKind =
        need.type === 'objects' ? isKind(object, need.kind) : need.group === group && need.plural === pluralOf(kind);
      const isThere = !need.namespace || !object.metadata.namespace || object.metadata.namespace === need.namespace;
      const isNamed = need.type === 'resource' || !need.name || need.name === object.metadata.name;
      const isSelected = need.type === 'resource' || !need.having || hasFieldValue(object, need.having);
      if (isOfKind && isThere && isNamed && isSelected) store.put(redactObject(object));
    }
    if (need.type === 'objects' && !need.having) store.cover(need.kind, need.namespace, 'complete', need.name);
  };
  for (const kind of KINDS.filter(({ watched }) => watched)) serve({ type: 'objects', kind });
  for (let rounds = 1; ; rounds += 1) {
    const diagnosis = diagnoser(store, given(Date.parse(world.now)));
    const fresh = diagnosis.needs.filter((need) => !asked.has(needKey(need)));
    if (fresh.length === 0) return { diagnosis, rounds, asked: [...asked.values()] };
    for (const need of fresh) asked.set(needKey(need), need);
    fresh.forEach(serve);
  }
}

export function assertAnswer(
  report: Report,
  { causes, code, codes = code ? [code] : undefined, neverOffer = [], mentions = [], advises }: Expectation,
) {
  const alarms = alarmsOf(report);
  const told = alarms
    .map((finding) => `\n  ${finding.code} at ${finding.chain.map(labelOf).join(' > ')}: ${finding.summary}`)
    .join('');
  assert.equal(alarms.length, causes ? 1 : 0, `${alarms.length} alarms${told}`);
  const [finding] = alarms;
  if (!finding || !causes)
    return assert.deepEqual(
      report.clusters.filter(({ health }) => !['healthy', 'progressing'].includes(health)),
      [],
    );
  assert.ok(causes.includes(labelOf(finding.cause)), `blames the wrong object${told}`);
  if (codes) assert.ok(codes.includes(finding.code), `is not ${codes.join(' or ')}${told}`);
  const offered = report.findings.flatMap(({ remedies }) => remedies.map(({ id }) => id));
  assert.deepEqual(
    offered.filter((id) => neverOffer.includes(id)),
    [],
  );
  const text = [finding.summary, ...finding.evidence.slice(0, 5).map((evidence) => evidence.text)].join('\n');
  for (const mention of mentions) assert.match(text, new RegExp(mention, 'is'));
  if (advises) assert.match(finding.nextSteps[0]?.text ?? '', new RegExp(advises));
  assert.deepEqual(finding.chain.at(-1), finding.cause);
  assert.ok(finding.evidence.length > 0, `has no evidence${told}`);
}
