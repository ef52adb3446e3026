import type { PackHovers } from '../../rules/lint/hover';
import {
  CONFIG_MAP,
  NODE,
  PERSISTENT_VOLUME,
  PERSISTENT_VOLUME_CLAIM,
  SECRET,
  SERVICE,
  SERVICE_ACCOUNT,
  STORAGE_CLASS,
} from './kinds';

export default {
  references: [
    ...['secretRef', 'secretKeyRef', 'credentialsSecretRef', 'pullSecretRef'].map((key) => ({
      tail: [key, 'name'],
      target: SECRET,
    })),
    ...['configMap', 'configMapRef', 'configMapKeyRef'].map((key) => ({ tail: [key, 'name'], target: CONFIG_MAP })),
    { tail: ['secret', 'secretName'], target: SECRET },
    { tail: ['imagePullSecrets', '*', 'name'], target: SECRET },
    { tail: ['spec', 'serviceAccountName'], target: SERVICE_ACCOUNT },
    { tail: ['spec', 'nodeName'], target: NODE },
    { tail: ['service', 'name'], target: SERVICE },
    { tail: ['persistentVolumeClaim', 'claimName'], target: PERSISTENT_VOLUME_CLAIM },
    { on: [PERSISTENT_VOLUME_CLAIM], tail: ['spec', 'volumeName'], target: PERSISTENT_VOLUME },
    { tail: ['storageClassName'], target: STORAGE_CLASS },
  ],
} satisfies PackHovers;
