import { listAt, textAt, timeAt } from '../../model/field';

/** The newest entry of an OpenShift version history, which ClusterVersions and HostedClusters share. */
export interface Release {
  phase: 'Installing' | 'Upgrading' | 'Running';
  version?: string;
  since?: number;
}

export function releaseAt(root: unknown, ...path: string[]): Release {
  const history = listAt(root, ...path);
  const [newest] = history;
  const isComplete = (entry: unknown): boolean => textAt(entry, 'state') === 'Completed';
  const version = textAt(newest, 'version');
  if (isComplete(newest)) return { phase: 'Running', version, since: timeAt(newest, 'completionTime') };
  return {
    phase: history.some(isComplete) ? 'Upgrading' : 'Installing',
    version,
    since: timeAt(newest, 'startedTime'),
  };
}
