import { namespaceOf, refOf } from '../../../model/object';
import { refLabel } from '../../../model/ref';
import type { PackRemedies } from '../../../rules/remedies/remedy';
import { RKE_CONTROL_PLANE } from '../kinds';
import { controlPlaneNameOf, operationOf } from '../operations';

export default {
  pauses: {
    needsOf(cluster) {
      const name = controlPlaneNameOf(cluster);
      return name ? [{ type: 'objects', kind: RKE_CONTROL_PLANE, namespace: namespaceOf(cluster), name }] : [];
    },
    blockers(snapshot, cluster) {
      const [name, namespace, label] = [controlPlaneNameOf(cluster), namespaceOf(cluster), refLabel(refOf(cluster))];
      if (!name) return [];
      const controlPlane = snapshot.get(RKE_CONTROL_PLANE, namespace, name);
      if (!controlPlane && snapshot.coverage(RKE_CONTROL_PLANE, namespace, name) !== 'complete')
        return [
          `Rancher may have paused ${label} for a restore or a rotation, and RKEControlPlane ${name} cannot be read.`,
        ];
      const operation = controlPlane && operationOf(controlPlane);
      if (!operation) return [];
      return [
        `Rancher paused ${label} for ${operation}, and lifts that itself. Until then, Cluster API could replace the nodes that it works on. See what RKEControlPlane ${name} waits for.`,
      ];
    },
  },
} satisfies PackRemedies;
