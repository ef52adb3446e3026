import * as z from 'zod';
import { refKey } from '../../model/ref';
import { siteName } from '../../present/view/finding';
import { overview } from '../../present/view/report';
import { firstOf, nextPage, pageOf, sentence } from '../answer';
import { verdictData } from '../report';
import { idOf } from '../subject';
import { defineTool, OFFSET } from '../tool';

export const listClusters = defineTool({
  name: 'list_clusters',
  title: 'List clusters',
  description:
    'Lists the OpenShift, HyperShift and Cluster API clusters, worst first, with their health and the ids of their findings.',
  input: z.strictObject({ offset: OFFSET }),
  answer({ offset = 0 }, { session }) {
    const report = session.report();
    const { items, nextOffset } = pageOf(report.clusters, offset, ({ ref, health, phase, since, site, silenced }) => {
      const key = refKey(ref);
      const own = report.findings.filter(
        (found) => found.site === site && found.cluster && refKey(found.cluster) === key,
      );
      return {
        target: idOf(ref),
        site: siteName(session, site),
        health,
        silenced,
        phase: sentence(phase),
        since,
        findings: firstOf(own.map(({ id, code }) => ({ id, code }))),
      };
    });
    return {
      data: { ...verdictData(session, report), tally: overview(session, report).tally, clusters: items },
      more: `${nextPage(nextOffset)}For the cause, call diagnose with a target.`,
    };
  },
});
