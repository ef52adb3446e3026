import { listAt, textAt } from '../../../model/field';
import type { KubeObject } from '../../../model/object';
import type { Ref } from '../../../model/ref';
import { cloudRefs } from '../../../rules/remedies/cloud-refs';
import type { PackRemedies } from '../../../rules/remedies/remedy';
import { approveCsr } from './approve-csr';
import { clearDependency } from './clear-dependency';
import { releaseFinalizer } from './release-finalizer';
import { removeApiService } from './remove-apiservice';
import { removeWebhook } from './remove-webhook';
import { retryRun } from './retry-run';
import { scaleUp } from './scale-up';
import { unblockDrain } from './unblock-drain';
import { uncordon } from './uncordon';
import { unpause } from './unpause';

function volumeOf(volume: KubeObject): Ref[] {
  const id =
    textAt(volume, 'spec', 'csi', 'volumeHandle') ?? textAt(volume, 'spec', 'awsElasticBlockStore', 'volumeID');
  return cloudRefs('cloud', 'Volume', id);
}

function loadBalancersOf(service: KubeObject): Ref[] {
  return listAt(service, 'status', 'loadBalancer', 'ingress').flatMap((ingress) =>
    cloudRefs('cloud', 'LoadBalancer', textAt(ingress, 'hostname') ?? textAt(ingress, 'ip')),
  );
}

export default {
  remedies: [
    unpause,
    scaleUp,
    uncordon,
    approveCsr,
    retryRun,
    unblockDrain,
    removeApiService,
    removeWebhook,
    clearDependency,
    releaseFinalizer,
  ],
  finalizers: {
    leaks: {
      'service.kubernetes.io/load-balancer-cleanup': loadBalancersOf,
      'external-provisioner.volume.kubernetes.io/finalizer': volumeOf,
      'kubernetes.io/pv-controller': volumeOf,
    },
  },
} satisfies PackRemedies;
