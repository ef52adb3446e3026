import { ownersIn } from '../../cloud/cluster-tags';
import { UserError } from '../../model/error';
import { at, fieldsAt, isFields, listAt, textAt, textsAt, type Fields } from '../../model/field';
import type { Cloud, Tags } from '../../model/inventory';
import { ownerTagsOf } from '../policy/marks';
import type { CloudCluster } from './identity';

/** A file of the install directory, parsed. */
export interface InstallFile {
  path: string;
  content: unknown;
}

const PLATFORM_KEYS: Readonly<Record<Cloud, string>> = { aws: 'aws', alibaba: 'alibabacloud' };

/** The installer reads its JSON as Go does, where a key's case does not matter. */
function anyCase(fields: unknown, key: string): unknown {
  return Object.entries(fieldsAt(fields)).find(([name]) => name.toLowerCase() === key.toLowerCase())?.[1];
}

const textOf = (fields: unknown, key: string): string | undefined => textAt(anyCase(fields, key));

function isTags(value: unknown): value is Tags {
  const values = isFields(value) ? Object.values(value) : [];
  return values.length > 0 && values.every((each) => typeof each === 'string' && each !== '');
}

function identifierOf({ path }: InstallFile, platform: Fields, infraId: string): Tags[] {
  const sets = listAt(platform, 'identifier');
  // A lost file is often made again from another cluster's, and one tag left unedited would delete that cluster.
  const other = sets
    .filter(isTags)
    .flatMap(ownersIn)
    .find((owner) => owner !== infraId);
  if (other)
    throw new UserError(
      `${path} has infraID ${infraId}, but its aws.identifier has the tag of ${other}. Make both name the cluster that is to go.`,
    );
  if (sets.length > 0 && sets.every(isTags)) return [...sets];
  throw new UserError(
    `${path} has an empty aws.identifier, or an empty entry in it, which would match every resource. Restore the file that the installer wrote.`,
  );
}

function broughtIn(cloud: Cloud, config: unknown): string[] {
  const platform = at(config, 'platform', PLATFORM_KEYS[cloud]);
  const ids = (fields: unknown, ...keys: string[]): string[] =>
    keys.flatMap((key) => textOf(fields, key) ?? textsAt(anyCase(fields, key)));
  if (cloud === 'alibaba') return ids(platform, 'vpcID', 'vswitchIDs', 'privateZoneID', 'resourceGroupID');
  const pools = [at(config, 'controlPlane'), ...listAt(config, 'compute')].map((pool) => at(pool, 'platform', 'aws'));
  return [
    ...ids(platform, 'subnets', 'hostedZone', 'amiID').map((id) => id.replace('/hostedzone/', '')),
    ...listAt(platform, 'vpc', 'subnets').flatMap((subnet) => ids(subnet, 'id')),
    ...[...pools, at(platform, 'defaultMachinePlatform')].flatMap((pool) => [
      ...ids(pool, 'iamRole', 'iamProfile', 'additionalSecurityGroupIDs', 'amiID'),
      ...listAt(pool, 'hostPlacement', 'dedicatedHost').flatMap((host) => ids(host, 'id')),
    ]),
  ];
}

/** What the user brought is read from the config, so the wrong one must not pass for the right one. */
function checkConfig({ path, content }: InstallFile, cloud: Cloud, name: string): void {
  const configured = textAt(content, 'metadata', 'name');
  if (configured && configured !== name)
    throw new UserError(
      `${path} is for cluster ${configured}, and metadata.json for ${name}. Move the wrong one away.`,
    );
  if (!configured || !isFields(at(content, 'platform', PLATFORM_KEYS[cloud])))
    throw new UserError(
      `${path} has no ${configured ? `platform.${PLATFORM_KEYS[cloud]}` : 'metadata.name'}: it is cut short, or is another cluster's. Mend it, or move it away.`,
    );
}

/** From metadata.json, and whichever copies of the install config there are. */
export function installedCluster(metadata: InstallFile, configs: readonly InstallFile[]): CloudCluster {
  const { path, content } = metadata;
  const required = (fields: unknown, key: string): string => {
    const value = textOf(fields, key)?.trim();
    if (value) return value;
    throw new UserError(`${path} has no ${key}. Restore the file, or look with "refloat leaks --name --base-domain".`);
  };
  const [name, infraId] = [required(content, 'clusterName'), required(content, 'infraID')];
  const cloud = (['aws', 'alibaba'] as const).find((each) => isFields(anyCase(content, PLATFORM_KEYS[each])));
  if (!cloud) throw new UserError(`${path} has no "aws" or "alibabacloud" section. Refloat tears down only on those.`);
  const platform = fieldsAt(anyCase(content, PLATFORM_KEYS[cloud]));
  for (const config of configs) checkConfig(config, cloud, name);

  const configured = configs.map((config) => textAt(config.content, 'baseDomain')).find(Boolean);
  const domain = textOf(platform, 'clusterDomain') ?? (configured && `${name}.${configured.replace(/\.$/, '')}`);
  const zoneId = anyCase(platform, 'privateZoneID');
  const brought = [...textsAt([zoneId]), ...configs.flatMap((config) => broughtIn(cloud, config.content))];
  return {
    cloud,
    identity: {
      creator: 'installer',
      name,
      infraId,
      domain,
      baseDomain: domain?.startsWith(`${name}.`) ? domain.slice(name.length + 1) : configured,
      region: required(platform, 'region'),
      ownerTags: cloud === 'aws' ? identifierOf(metadata, platform, infraId) : ownerTagsOf(cloud, infraId),
      brought: [...new Set(brought.filter(Boolean))],
      broughtKnown: configs.length > 0,
      noZoneBrought:
        zoneId === '' &&
        !configs.some((config) => textOf(at(config.content, 'platform', 'alibabacloud'), 'privateZoneID')),
      hostedZoneRole: textOf(platform, 'hostedZoneRole'),
      knownAddresses: [],
    },
    warnings:
      listAt(platform, 'serviceEndpoints').length > 0
        ? [`The serviceEndpoints in ${path} are not used. To use one, set AWS_ENDPOINT_URL_<SERVICE>.`]
        : [],
  };
}
