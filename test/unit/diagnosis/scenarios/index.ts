import { CLOUD_REFUSALS, MISSING_THINGS } from './clouds';
import { CONTROLLERS } from './controllers';
import { CLUSTER_API_PARTS, OPERATOR_DEPENDENCIES } from './dependencies';
import { CLAIMS, DRAINS } from './drains';
import { EXTENSIONS, NETWORKS } from './extensions';
import { ONE_SHOTS, PAUSES } from './pauses';
import { DISTRACTIONS, RECOVERIES, SILENCES } from './signals';

/** By kind of failure. The expected causes are model-labelled. */
export const SCENARIOS = {
  'a controller that is gone or down': CONTROLLERS,
  'something that is missing': MISSING_THINGS,
  'the cloud refusing': CLOUD_REFUSALS,
  'a drain': DRAINS,
  'a volume claim': CLAIMS,
  'an APIService or a webhook': EXTENSIONS,
  'a pause': PAUSES,
  'a run that is never retried': ONE_SHOTS,
  'a proxy, DNS or a certificate': NETWORKS,
  'what an OpenShift operator needs': OPERATOR_DEPENDENCIES,
  'a class, an address or a pool in Cluster API': CLUSTER_API_PARTS,
  'trouble with no error': SILENCES,
  'trouble among errors that are beside the point': DISTRACTIONS,
  'work that has got going again': RECOVERIES,
};
