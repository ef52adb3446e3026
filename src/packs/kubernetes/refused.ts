// From a controller's error about an object that it cannot write, to that object.
import { namespaceOf, type KubeObject } from '../../model/object';
import { linksTo, named, type LinkOrFault } from '../../rules/fault';
import type { Inquiry } from '../../rules/inquiry';
import { kubectl } from '../../rules/kubectl';
import type { ObjectError } from '../../rules/message';

/** As the API server words it: `Deployment.apps "web" is invalid`. */
const REFUSAL = /\b([A-Z][A-Za-z\d]+)(?:\.([a-z][\w.-]*))? \\*"([\w.:-]+)\\*" is (?:invalid|forbidden)/;
/** The object as it stands is in the way, so no retry of the controller can pass. */
const STANDING =
  /immutable|may not change|updates to \w+ spec|must appear in spec\.versions|cannot be changed|only one reference/i;

export function refusedObjects(error: ObjectError, speaker: KubeObject, inquiry: Inquiry): LinkOrFault[] {
  const [, kind, group = '', name = ''] = REFUSAL.exec(error.text) ?? [];
  if (!kind || error.isOld || error.code === 'webhook-denied') return [];
  const written = [...error.text.matchAll(/([a-z\d-]+)\/([\w.:-]*\w)/g)].find((path) => path[2] === name)?.[1];
  const home = written ?? namespaceOf(speaker);
  const alike = home ? [] : inquiry.seen({ group, kind }).filter(({ metadata }) => metadata.name === name);
  const refused = inquiry.get({ group, kind }, home, name) ?? (alike.length === 1 ? alike[0] : undefined);
  if (!refused || refused === speaker) return [];
  if (!STANDING.test(error.text)) return linksTo([refused], 'certain');
  return [
    {
      code: 'invalid-configuration',
      cause: refused,
      basis: 'specific',
      text: `${named(refused)} has a field that the controller of ${named(speaker)} must change, and the API server does not let it`,
      quote: error.text,
      evidence: [error.evidence],
      nextSteps: [
        kind === 'CustomResourceDefinition'
          ? { text: 'Rewrite its objects in the new version, then take the old one out of status.storedVersions.' }
          : {
              text: 'If it holds no data, delete it, and the controller makes it anew. What it serves stops until then.',
              command: kubectl('delete', refused),
            },
      ],
    },
  ];
}
