// Why no provider has ever touched an object.
import { listAt, textAt, textsAt } from '../../model/field';
import { isDeleting, labelOf, namespaceOf, type KubeObject } from '../../model/object';
import { inferred, named, observed, type Fault } from '../../rules/fault';
import type { Inquiry } from '../../rules/inquiry';

const WATCH_FILTER = 'cluster.x-k8s.io/watch-filter';

export function isUntouched(object: KubeObject): boolean {
  return (
    Object.keys(object.status ?? {}).length === 0 &&
    !textAt(object.metadata, 'annotations', 'cluster.x-k8s.io/managed-by')
  );
}

/** The flag that keeps a manager from seeing the object. A value from a variable may be anything. */
export function excludingFlag(workload: KubeObject, object: KubeObject): string | undefined {
  const own = new Map([
    ['--namespace', namespaceOf(object)],
    ['--watch-filter', labelOf(object, WATCH_FILTER)],
  ]);
  return listAt(workload, 'spec', 'template', 'spec', 'containers')
    .flatMap((container) => textsAt(container, 'args'))
    .find((flag) => {
      const [name = '', value] = flag.split('=');
      return own.has(name) && value && !value.includes('$') && value !== own.get(name);
    });
}

export function unservedFaults(object: KubeObject, inquiry: Inquiry): Fault[] {
  if (!isUntouched(object) || isDeleting(object)) return [];
  const controller = inquiry.controller(object);
  const [workload, ...others] = controller?.workloads ?? [];
  const silence = observed(object, `${named(object)} has no status`);
  if (!workload)
    return controller?.state === 'missing'
      ? [
          {
            code: 'controller-gone',
            cause: object,
            basis: 'symptom',
            unlessWaiting: true,
            text: `${named(object)} has no status, and no provider's controller for it was found`,
            evidence: [
              silence,
              inferred(object, `No Deployment is labelled or named as the provider of ${object.kind}`),
            ],
            nextSteps: [{ text: 'Check that its provider is installed and runs.' }],
          },
        ]
      : [
          {
            code: 'cause-unknown',
            cause: object,
            basis: 'none',
            unlessWaiting: true,
            text: `${named(object)} has no status, and its provider's controller is not among what was read`,
            evidence: [silence],
            notChecked: ['Deployments in every namespace'],
          },
        ];
  const flag = excludingFlag(workload, object);
  if (!flag || !others.every((other) => excludingFlag(other, object))) return [];
  return [
    {
      code: 'invalid-configuration',
      cause: workload,
      basis: 'specific',
      text: `${named(workload)} runs with ${flag}, so it does not see ${named(object)}`,
      evidence: [observed(workload, `${named(workload)} has the argument ${flag}`, 'spec'), silence],
      nextSteps: [
        { text: `Remove that argument, or give the object the namespace or ${WATCH_FILTER} label that it names.` },
      ],
    },
  ];
}
