import { isDeleting, refOf, type KubeObject } from '../model/object';
import { formatTime, HOUR } from '../model/time';
import { linksTo, named, observed, type Fault, type LinkOrFault } from '../rules/fault';
import type { Pause } from '../rules/hooks';
import { kubectlPatch } from '../rules/kubectl';
import type { RecordingInquiry } from './inquiry';

/** A pause that ends within this time is a maintenance window, and was not forgotten. */
const WINDOW = 7 * 24 * HOUR;

function pauseFault(object: KubeObject, { code, setting, field, until, lift }: Pause): Fault {
  const end = until === undefined || setting.includes(formatTime(until)) ? '' : ` until ${formatTime(until)}`;
  return {
    code,
    cause: object,
    basis: 'stopped',
    text: `${named(object)} is ${code}${end} (${setting}), so its controller leaves it alone`,
    evidence: [observed(object, `${named(object)} has ${setting}`, ...field)],
    remedies: lift && code === 'paused' ? [{ id: 'unpause', title: 'Unpause', target: refOf(object) }] : [],
    nextSteps: [
      { text: 'If the reason for it has passed, lift it.', ...(lift && { command: kubectlPatch(object, lift) }) },
    ],
  };
}

/** Controllers hand a pause down to what they own, so the cause is the topmost object that has one. */
function topmost(object: KubeObject, inquiry: RecordingInquiry): { paused: KubeObject; pause: Pause } | undefined {
  const pauses = inquiry.lineage(object).flatMap((paused) => {
    const pause = inquiry.pause(paused);
    return pause ? [{ paused, pause }] : [];
  });
  return pauses.some(({ paused, pause }) => paused === object || pause.reachesMembers) ? pauses.at(-1) : undefined;
}

export function pauseCauses(object: KubeObject, inquiry: RecordingInquiry): LinkOrFault[] {
  const found = topmost(object, inquiry);
  if (!found) return [];
  const { paused, pause } = found;
  const holder = inquiry.rulebook.ask(paused, (rules) => rules.pauseHolder?.(paused, inquiry));
  if (holder) return linksTo([holder], 'certain');
  const isWindow = !isDeleting(object) && inquiry.hasLasted(pause.until, -WINDOW);
  return [{ ...pauseFault(paused, pause), severity: isWindow ? 'info' : undefined }];
}

/** A pause that holds nothing up is worth knowing, and no alarm. */
export function pauseNotice(object: KubeObject, inquiry: RecordingInquiry): Fault[] {
  const found = topmost(object, inquiry);
  if (found?.paused !== object || inquiry.rulebook.ask(object, (rules) => rules.pauseHolder?.(object, inquiry)))
    return [];
  return [{ ...pauseFault(object, found.pause), severity: 'info' }];
}
