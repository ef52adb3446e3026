import type { Operation } from '../../model/report';
import type { Sourced } from '../../model/source-id';
import type { PreflightText } from '../../present/preflight-text';
import type { Subject } from '../../present/subject';
import type { Engine } from './engine';
import type { Call } from './protocol';

export interface PreflightService {
  check(
    input: { subject: Sourced<Subject>; operation: Operation; awsProfiles: string[] },
    call: Call,
  ): Promise<PreflightText>;
}

export function preflightService(engine: Engine): PreflightService {
  return {
    async check({ subject, operation, awsProfiles }, { signal }) {
      const [{ withCloudChecks }, { preflightText }] = await Promise.all([
        import('../../plans/cloud-preflight'),
        import('../../present/preflight-text'),
      ]);
      const session = engine.session(subject.source);
      const site = session.site(subject.site);
      const inCluster = await session.preflight(site, subject.ref, operation);
      return preflightText(session, await withCloudChecks(session, site, inCluster, { awsProfiles, signal }));
    },
  };
}
