import { conditionOf } from '../../../model/condition';
import { at, textAt } from '../../../model/field';
import { thenMoving } from '../../../rules/remedies/blocked-work';
import { named } from '../../../rules/fault';
import { guarded, refused } from '../../../rules/remedies/guarded';
import { deleteStep } from '../../../rules/remedies/kube-steps';
import { revertWarnings } from '../../../rules/remedies/reverters';
import { API_SERVICE } from '../kinds';
import { serviceAt } from '../services';
import { freedWork, serviceLabel, serviceNeeds, stillInstalledWarnings, whyNotGone } from './gone-service';

export const removeApiService = guarded({
  id: 'remove-apiservice',
  title: 'Remove APIService',
  summary: 'delete an unavailable APIService whose Service is gone',
  targets: [API_SERVICE],
  needs: (_context, api) => serviceNeeds(serviceAt(api, 'spec', 'service')),
  plan(context, api) {
    const service = serviceAt(api, 'spec', 'service');
    const available = conditionOf(api, 'Available');
    if (!service) return refused(`The API server itself serves ${named(api)}.`);
    if (available?.status !== 'False') return refused(`${named(api)} is not reported as unavailable.`);
    const objection = whyNotGone(context, service, available.reason === 'ServiceNotFound');
    if (objection) return refused(objection);

    const served = `${textAt(api, 'spec', 'group')}/${textAt(api, 'spec', 'version')}`;
    const step = deleteStep(context.scope, api, `It is unavailable, and ${serviceLabel(service)} does not exist.`);
    const requires = [{ path: ['spec', 'service'], from: at(api, 'spec', 'service') }];
    return {
      steps: thenMoving(
        context,
        [{ ...step, args: { ...step.args, requires }, irreversible: false }],
        freedWork(context, [served]),
      ),
      warnings: [
        `${served} leaves discovery. Terminating namespaces then finish, without deleting what its server kept for them.`,
        ...stillInstalledWarnings(context, service),
        ...revertWarnings(context, api),
      ],
    };
  },
});
