import { conditionOf } from '../../model/condition';
import { textAt } from '../../model/field';
import type { Inquiry } from '../../rules/inquiry';
import { kubectl } from '../../rules/kubectl';
import { linksTo, named, quote, TRUST, WEIGHT, type Lead } from '../../rules/fault';
import { isDeleting, type KubeObject } from '../../model/object';
import { conditionEvidence } from '../../rules/message';
import type { Rules } from '../../rules/hooks';
import { API_SERVICE, CUSTOM_RESOURCE_DEFINITION } from './kinds';
import { backendLeads, serviceAt } from './services';

function apiServiceLeads(apiService: KubeObject, inquiry: Inquiry): Lead[] {
  const available = conditionOf(apiService, 'Available');
  if (!available || available.status === 'True') return [];
  const isLeftover = available.reason === 'ServiceNotFound';
  return [
    {
      code: 'apiservice-unavailable',
      cause: apiService,
      weight: isLeftover ? WEIGHT.certain : WEIGHT.likely + 1,
      text: `${named(apiService)} is unavailable, so discovery fails and no namespace can finish deleting: ${quote(`${available.reason}: ${available.message ?? ''}`)}`,
      evidence: [conditionEvidence(apiService, available)],
      nextSteps: [
        { text: 'If its product is still wanted, bring its server back.' },
        { text: 'If it is a leftover, delete it.', command: kubectl('delete', apiService) },
      ],
    },
    ...backendLeads(serviceAt(apiService, 'spec', 'service'), `which serves ${apiService.metadata.name}`, [], inquiry),
  ];
}

/** Discovery writes `group/version`, and a request `resource.group` or `group.version`. */
function isNamedIn(text: string, apiService: KubeObject): boolean {
  const [group, version] = ['group', 'version'].map((field) => textAt(apiService, 'spec', field));
  return [`${group}/${version}`, `${group}.${version}`, `.${group} `, `.${group})`].some((name) => text.includes(name));
}

export const EXTENSION_RULES: readonly Rules[] = [
  {
    kinds: [API_SERVICE],
    standing: 'supporting',
    conditions: [
      {
        type: 'Available',
        healthy: 'True',
        relayed: true,
        failure: true,
        meaning: 'The server behind this API answers.',
      },
    ],
    leads: apiServiceLeads,
  },
  {
    kinds: [CUSTOM_RESOURCE_DEFINITION],
    standing: 'part',
    aggregates: true,
    conditions: [{ type: 'Terminating', healthy: 'False', relayed: true, meaning: 'Its objects are being deleted.' }],
    leads(crd, inquiry) {
      const [group, plural] = [textAt(crd, 'spec', 'group'), textAt(crd, 'spec', 'names', 'plural')];
      return group && plural && isDeleting(crd) ? linksTo(inquiry.resources(group, plural), TRUST.sure) : [];
    },
  },
  {
    interpret: ({ code, text }, _object, inquiry) =>
      code === 'apiservice-unavailable'
        ? linksTo(
            inquiry.list(API_SERVICE).filter((api) => isNamedIn(text, api)),
            TRUST.sure,
          )
        : [],
  },
];
