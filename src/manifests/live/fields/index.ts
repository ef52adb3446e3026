import { CURATOR_FIELDS } from '../../../packs/curator/hovers';
import type { LifecycleField } from '../../../rules/lint/hover';
import { HYPERSHIFT_FIELDS } from '../../../packs/hypershift/hovers';
import { INSTALLER_FIELDS } from '../../../packs/installer/hovers';
import { MACHINE_FIELDS } from '../../../packs/cluster-api/hovers';
import { OPENSHIFT_FIELDS } from '../../../packs/openshift/hovers';

export const LIFECYCLE_FIELDS: readonly LifecycleField[] = [
  ...HYPERSHIFT_FIELDS,
  ...CURATOR_FIELDS,
  ...MACHINE_FIELDS,
  ...OPENSHIFT_FIELDS,
  ...INSTALLER_FIELDS,
];
