import * as z from 'zod';
import { reportAnswer } from '../report';
import { PLACE, subjectOf, TARGET } from '../subject';
import { defineTool, OFFSET } from '../tool';

export const preflight = defineTool({
  name: 'preflight',
  title: 'Check before a deletion or an upgrade',
  description: 'Lists all that would hold the deletion or the upgrade of a cluster or an object. It starts neither.',
  input: z.strictObject({
    target: TARGET,
    operation: z.enum(['delete', 'upgrade']).default('delete'),
    ...PLACE,
    offset: OFFSET,
  }),
  async answer({ operation, offset = 0, ...subject }, call) {
    const { site, ref } = await subjectOf(subject, call);
    return reportAnswer(() => call.session.preflight(site, ref, operation), offset, call);
  },
});
