// One attempt to install or uninstall a cluster.
import { flagAt, textAt } from '../../model/field';
import type { Inquiry, Remark } from '../../rules/inquiry';
import { linksTo, TRUST } from '../../rules/fault';
import { createdAt, isOwnedBy, namespaceOf, type KubeObject } from '../../model/object';
import { statusRemark } from '../../rules/message';
import type { Rules, State } from '../../rules/hooks';
import { HOUR } from '../../model/time';
import { JOB } from '../kubernetes/kinds';
import * as kinds from './kinds';

export const INSTALL = 1.5 * HOUR;

function runState(run: KubeObject, state: State): State {
  const stage = textAt(run, 'spec', 'stage');
  if (stage === 'complete' || flagAt(run, 'status', 'completed')) return { phase: 'Complete', symptoms: [] };
  if (stage === 'failed')
    return { phase: 'Failed', symptoms: [{ text: 'has failed', patience: 0, final: true }, ...state.symptoms] };
  return {
    phase: 'Running',
    symptoms: [{ text: 'has been running', since: createdAt(run), patience: INSTALL, busy: true }, ...state.symptoms],
  };
}

/** The installer's own last errors, which Hive copies into the spec. */
function installLogRemarks(provision: KubeObject): Remark[] {
  const lines = (textAt(provision, 'spec', 'installLog') ?? '')
    .split('\n')
    .filter((line) => /level=(?:error|fatal)/.test(line));
  return lines.slice(-20).map((line) => statusRemark(provision, line.replace(/^.*?msg="?/, ''), 'spec', 'installLog'));
}

function jobsOf(run: KubeObject, inquiry: Inquiry): KubeObject[] {
  const names = ['provision', 'uninstall'].map((suffix) => `${run.metadata.name}-${suffix}`);
  return inquiry.list(JOB, namespaceOf(run)).filter((job) => isOwnedBy(job, run) || names.includes(job.metadata.name));
}

export const RUN_RULES: Rules = {
  kinds: [kinds.CLUSTER_PROVISION, kinds.CLUSTER_DEPROVISION],
  standing: 'part',
  state: runState,
  members: jobsOf,
  remarks: installLogRemarks,
  // Where Hive has read the installer's log itself, the failed Pod adds nothing.
  leads: (run, inquiry) =>
    linksTo(jobsOf(run, inquiry), inquiry.state(run).phase === 'Failed' ? TRUST.probable : TRUST.sure),
};
