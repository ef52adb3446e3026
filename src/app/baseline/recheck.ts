// A finding that is no longer reported has cleared only if what showed it could be looked at again.
import { groupKindOf, kindKey, refKey, type Ref } from '../../model/ref';
import type { Finding, Gap, Report } from '../../model/report';
import type { Session, Site } from '../../model/session';
import type { Need } from '../../model/source';

const symptomOf = ({ chain, cause }: Finding): Ref => chain[0] ?? cause;

function coverageOf({ source }: Site, ref: Ref): ReturnType<Site['source']['snapshot']['coverage']> {
  return source.snapshot.coverage(groupKindOf(ref), ref.namespace, ref.name);
}

/** The search reads nothing below a healthy object, so what is gone must be asked for. */
export function recheckNeeds(session: Session, findings: readonly Finding[]): Need[] {
  return findings.map(onThisSide).flatMap((finding) => {
    const site = session.site(finding.site);
    return [symptomOf(finding), finding.cause]
      .filter((ref) => !site.source.snapshot.resolve(ref) && coverageOf(site, ref) === 'not-collected')
      .map((ref): Need => ({ type: 'objects', kind: groupKindOf(ref), namespace: ref.namespace, name: ref.name }));
  });
}

/** A guest is not read once no trail leads there, so only what waited on it can show that its trouble is over. */
function onThisSide(finding: Finding): Finding {
  const chain = finding.chain.filter(({ guest }) => !guest);
  return finding.cause.guest ? { ...finding, chain, cause: chain.at(-1) ?? finding.cause } : finding;
}

function hides({ kind, namespace }: Gap, ref: Ref): boolean {
  return (kind === ref.kind || kind === kindKey(groupKindOf(ref))) && (!namespace || namespace === ref.namespace);
}

export function hasCleared(session: Session, report: Report, earlier: Finding): boolean {
  const finding = onThisSide(earlier);
  const site = session.site(finding.site);
  if (site.id !== finding.site || session.link().state === 'stale') return false;
  const { cause, chain, cluster, affected } = finding;
  const symptom = symptomOf(finding);
  const gaps = report.gaps.filter((gap) => gap.site === site.id);
  const isThere = (ref: Ref): boolean => site.source.snapshot.resolve(ref) !== undefined;
  const mayBeAnywhere = gaps.some(({ hidesClusters, kind }) => hidesClusters && !kind);
  const isGone = (ref: Ref): boolean => !isThere(ref) && !mayBeAnywhere && coverageOf(site, ref) === 'complete';
  const isHidden = (ref: Ref): boolean =>
    ['forbidden', 'stale'].includes(coverageOf(site, ref)) ||
    (!isThere(ref) && (mayBeAnywhere || gaps.some((gap) => hides(gap, ref))));
  const healthOf = (ref: Ref): string | undefined => site.diagnosis().status(ref)?.health;

  if ([cause, ...chain, ...affected].some(isHidden)) return false;
  if (!isThere(symptom)) return isGone(symptom);
  if (cluster && healthOf(cluster) === 'unknown') return false;
  if (healthOf(symptom) === 'healthy' || isGone(cause) || healthOf(cause) === 'healthy') return true;
  const wait = report.waiting.find(({ ref, site: id }) => id === site.id && refKey(ref) === refKey(symptom));
  return healthOf(cause) === 'progressing' && !wait?.notChecked && !wait?.mayBeOverdue;
}
