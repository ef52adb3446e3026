import * as z from 'zod';
import { UserError } from '../../model/error';
import type { Finding, Report } from '../../model/report';
import { findingAnswer, reportAnswer } from '../report';
import { PLACE, subjectOf, TARGET } from '../subject';
import { withinNamespace } from '../../present/report-scope';
import { requireNamespace } from '../../app/target';
import { defineTool, OFFSET, type Call } from '../tool';

async function findingWith(id: string, { session, reports }: Call): Promise<Finding> {
  const within = (report: Report | undefined): Finding | undefined =>
    report && [...report.findings, ...(report.silenced ?? [])].find((found) => found.id === id);
  const finding = within(await reports.get(id)?.()) ?? within(session.report());
  if (!finding) throw new UserError(`There is no finding ${id} now. It may have cleared: call diagnose again.`);
  return finding;
}

export const diagnose = defineTool({
  name: 'diagnose',
  title: 'Diagnose',
  description:
    'Says what is stuck and why, the likeliest root cause first: of everything, or of one target. ' +
    'With the id of a finding, gives its chain, evidence and steps.',
  input: z.strictObject({
    target: TARGET.optional(),
    ...PLACE,
    finding: z.string().max(1000).optional().describe('The id of a finding, from any answer.'),
    offset: OFFSET,
  }),
  async answer({ target, finding, offset = 0, ...place }, call) {
    const { session } = call;
    if (finding) return findingAnswer(session, await findingWith(finding, call), offset);
    if (target) {
      const { site, ref } = await subjectOf({ target, ...place }, call);
      return reportAnswer(() => session.reportOn(site, ref), offset, call);
    }
    const { namespace, site } = place;
    if (site) throw new UserError('A site goes only with a target.');
    if (namespace) {
      const given = session.request.type === 'demo' ? undefined : session.request.namespace;
      if (given && given !== namespace) throw new UserError(`Only namespace ${given} is diagnosed here.`);
      await requireNamespace(session, namespace);
    }
    const read = async (): Promise<Report> =>
      namespace ? withinNamespace(session.report(), namespace) : session.report();
    return reportAnswer(read, offset, call);
  },
});
