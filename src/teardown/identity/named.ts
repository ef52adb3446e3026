import { plainDnsName } from '../../net/dns-name';
import { UserError } from '../../model/error';
import type { Cloud } from '../../model/inventory';
import type { ClusterName } from '../../model/teardown';
import { ownerTagsOf } from '../policy/marks';
import { withoutSuffix } from '../policy/names';
import type { CloudCluster } from './identity';

/** A cluster that has left no object and no file. */
export function namedCluster(cloud: Cloud, given: ClusterName): CloudCluster {
  const { infraId, region } = given;
  // It becomes a tag filter, where `*` and `?` are wildcards.
  if (infraId !== undefined && !/^[\w][\w.+=@-]*$/.test(infraId))
    throw new UserError(
      `"${infraId}" is not an infra ID. One looks like demo-x7k2p; "refloat leaks --all" lists them.`,
    );
  const name = given.name ?? (infraId && withoutSuffix(infraId));
  const baseDomain = given.baseDomain && plainDnsName(given.baseDomain);
  return {
    cloud,
    identity: {
      name,
      infraId,
      baseDomain,
      domain: baseDomain && `${name}.${baseDomain}`,
      region,
      ownerTags: infraId ? ownerTagsOf(cloud, infraId) : [],
      brought: [],
      broughtKnown: false,
      knownAddresses: [],
    },
    warnings: given.name ? [] : [`DNS records were sought under the name ${name}. If that is not it, add --name.`],
  };
}
