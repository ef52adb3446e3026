import { locate } from '../model/guest';
import type { PlanResult } from '../model/plan';
import type { Session } from '../model/session';
import { findingsAbout } from '../present/subject';
import type { PlanRequest } from './request';

const MOST_FINDINGS = 5;

/** The findings that a request answers. Once it has run they are gone, so the journal keeps them. */
export function answeredBy(request: PlanRequest, session: Session | undefined): PlanResult['answers'] {
  if (!session || !('target' in request) || request.type === 'undo') return undefined;
  const about = findingsAbout(session.report(), locate(request.target, request.site));
  const offering = about.filter(
    ({ remedies }) => request.type === 'fix' && remedies.some(({ id }) => id === request.remedy),
  );
  const findings = offering.length > 0 ? offering : about.filter(({ severity }) => severity !== 'info');
  return findings.slice(0, MOST_FINDINGS).map(({ code, summary, cause }) => ({ code, summary, cause }));
}
