// One attempt to install or uninstall a cluster.
import { textAt } from '../../model/field';
import { isOwnedBy, namespaceOf, type KubeObject } from '../../model/object';
import { linksTo } from '../../rules/fault';
import type { Rules } from '../../rules/hooks';
import type { Inquiry } from '../../rules/inquiry';
import { statusMessage, type Message } from '../../rules/message';
import { JOB } from '../kubernetes/kinds';
import * as kinds from './kinds';

/** The installer's own last errors, which Hive copies into the spec. */
function installLogMessages(provision: KubeObject): Message[] {
  const lines = (textAt(provision, 'spec', 'installLog') ?? '')
    .split('\n')
    .filter((line) => /level=(?:error|fatal)/.test(line));
  return lines.slice(-20).map((line) => statusMessage(provision, line.replace(/^.*?msg="?/, ''), 'spec', 'installLog'));
}

function jobsOf(run: KubeObject, inquiry: Inquiry): KubeObject[] {
  const names = ['provision', 'uninstall'].map((suffix) => `${run.metadata.name}-${suffix}`);
  return inquiry.list(JOB, namespaceOf(run)).filter((job) => isOwnedBy(job, run) || names.includes(job.metadata.name));
}

export const RUN_RULES: Rules = {
  kinds: [kinds.CLUSTER_PROVISION, kinds.CLUSTER_DEPROVISION],

  members: jobsOf,
  messages: installLogMessages,
  // Where Hive has read the installer's log itself, the failed Pod adds nothing.
  inspect: (run, inquiry) =>
    linksTo(jobsOf(run, inquiry), inquiry.state(run).phase === 'Failed' ? 'likely' : 'certain'),
};
