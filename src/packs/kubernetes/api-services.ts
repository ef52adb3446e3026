import { conditionOf } from '../../model/condition';
import { textAt } from '../../model/field';
import { isDeleting, type KubeObject } from '../../model/object';
import { MINUTE } from '../../model/time';
import { linksTo, named, type LinkOrFault } from '../../rules/fault';
import type { Rules } from '../../rules/hooks';
import type { Inquiry } from '../../rules/inquiry';
import { kubectl } from '../../rules/kubectl';
import { conditionEvidence } from '../../rules/message';
import { API_SERVICE, CUSTOM_RESOURCE_DEFINITION } from './kinds';
import { backendCauses, serviceAt } from './services';

function apiServiceCauses(apiService: KubeObject, inquiry: Inquiry): LinkOrFault[] {
  const available = conditionOf(apiService, 'Available');
  if (!available || available.status === 'True') return [];
  const isLeftover = available.reason === 'ServiceNotFound';
  return [
    {
      code: 'apiservice-unavailable',
      cause: apiService,
      basis: isLeftover ? 'proven' : 'specific',
      settlesIn: isLeftover ? 5 * MINUTE : undefined,
      text: `${named(apiService)} is unavailable, so discovery fails and no namespace can finish deleting`,
      quote: `${available.reason}: ${available.message ?? ''}`,
      evidence: [conditionEvidence(apiService, available)],
      nextSteps: [
        { text: 'If its product is still wanted, bring its server back.' },
        { text: 'If it is a leftover, delete it.', command: kubectl('delete', apiService) },
      ],
    },
    ...backendCauses(serviceAt(apiService, 'spec', 'service'), `which serves ${apiService.metadata.name}`, [], inquiry),
  ];
}

/** Discovery writes `group/version`, and a request `resource.group` or `group.version`. */
function isNamedIn(text: string, apiService: KubeObject): boolean {
  const [group, version] = ['group', 'version'].map((field) => textAt(apiService, 'spec', field));
  return [`${group}/${version}`, `${group}.${version}`, `.${group} `, `.${group})`].some((name) => text.includes(name));
}

export function instancesOf(crd: KubeObject, namespace: string | undefined, inquiry: Inquiry): readonly KubeObject[] {
  const [group, plural] = [textAt(crd, 'spec', 'group'), textAt(crd, 'spec', 'names', 'plural')];
  return group && plural ? inquiry.resources(group, plural, namespace) : [];
}

export const EXTENSION_RULES: readonly Rules[] = [
  {
    kinds: [API_SERVICE],

    inspect: apiServiceCauses,
  },
  {
    kinds: [CUSTOM_RESOURCE_DEFINITION],

    inspect: (crd, inquiry) => (isDeleting(crd) ? linksTo(instancesOf(crd, undefined, inquiry), 'certain') : []),
  },
  {
    interpret: ({ code, text }, _object, inquiry) =>
      code === 'apiservice-unavailable'
        ? linksTo(
            inquiry.list(API_SERVICE).filter((api) => isNamedIn(text, api)),
            'certain',
          )
        : [],
  },
];
