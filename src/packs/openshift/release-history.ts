import { conditionOf, isStatusBehind } from '../../model/condition';
import { listAt, textAt, timeAt } from '../../model/field';
import type { KubeObject } from '../../model/object';
import type { StepSpec } from '../../rules/steps';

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

/**
 * Whether a release is the one that an image names. The status may hold a tag's image by its digest, and then only a
 * version in the tag tells. Absent where nothing does.
 */
export function isReleaseOf(image: string, release: { image?: string; version?: string }): boolean | undefined {
  if (image === release.image) return true;
  const [digest, known] = [image, release.image].map((one) => one?.split('@')[1]);
  if (digest) return known === undefined ? undefined : digest === known;
  if (release.image && !known) return false;
  const tagged = /:(\d+\.\d+\.\d+(?:-(?:ec|rc)\.\d+)?)(?:-(?:multi|x86_64|aarch64|ppc64le|s390x))?$/.exec(image)?.[1];
  return tagged && release.version ? tagged === release.version : undefined;
}

/** Right after a request the newest entry is still the old release, and still Completed. */
export function releaseSteps(
  object: KubeObject,
  wanted: { image?: string; version?: string },
  newest: unknown,
  waitsOn: readonly KubeObject[],
): StepSpec[] {
  const [image, version] = [textAt(newest, 'image'), textAt(newest, 'version')];
  const byVersion = wanted.version && version ? wanted.version === version : undefined;
  const byImage = wanted.image ? isReleaseOf(wanted.image, { image, version }) : undefined;
  const isAccepted = byImage ?? byVersion ?? !isStatusBehind(object);
  const isComplete = newest
    ? textAt(newest, 'state') === 'Completed'
    : conditionOf(object, 'Available')?.status === 'True';
  return [
    { title: 'Accept the release', isDone: isAccepted },
    { title: 'Roll out the release', isDone: isAccepted && isComplete, waitsOn },
  ];
}
