import { at, fieldsAt, listAt, textAt } from '../../../model/field';
import type { Path } from '../../../rules/lint/manifest';

/** A field that names something of the user's, which the cluster uses and does not own. */
interface BroughtField {
  pattern: readonly string[];
  noun: string;
  /** What the installer does with it. */
  effect: string;
  /** What teardown does about it. */
  teardown: string;
}

export interface Brought extends BroughtField {
  path: Path;
  id: string;
}

const AWS = ['platform', 'aws'];
const ALIBABA = ['platform', 'alibabacloud'];
const AWS_POOLS = [
  ['controlPlane', ...AWS],
  ['compute', '*', ...AWS],
  [...AWS, 'defaultMachinePlatform'],
];
const SUBNET = {
  noun: 'subnet',
  effect: 'The cluster is installed into this subnet, and the installer makes no VPC.',
  teardown: "Teardown keeps it, with its VPC, gateways and route tables, and takes off only this cluster's shared tag.",
};
const ZONE_TEARDOWN =
  "Teardown keeps the zone and your own records, and deletes the cluster's api, api-int and *.apps records from it.";

export const BROUGHT_FIELDS: readonly BroughtField[] = [
  { pattern: [...AWS, 'subnets', '*'], ...SUBNET },
  { pattern: [...AWS, 'vpc', 'subnets', '*', 'id'], ...SUBNET },
  {
    pattern: [...AWS, 'hostedZone'],
    noun: 'zone',
    effect:
      "The cluster's private records go into this Route 53 zone. It must be associated with the subnets' VPC, be named as the cluster's domain or a parent of it, and hold no records of that domain yet.",
    teardown: ZONE_TEARDOWN,
  },
  {
    pattern: [...AWS, 'hostedZoneRole'],
    noun: 'role',
    effect: 'The installer and the cluster assume this role to change a hosted zone in another account.',
    teardown: 'Teardown keeps it.',
  },
  ...AWS_POOLS.flatMap((pool) => [
    {
      pattern: [...pool, 'iamRole'],
      noun: 'role',
      effect: 'These machines run as this IAM role, and the installer makes none for them.',
      teardown: "Teardown keeps it, and takes off only this cluster's shared tag.",
    },
    {
      pattern: [...pool, 'iamProfile'],
      noun: 'instance profile',
      effect: 'These machines use this instance profile, and the installer makes none for them.',
      teardown: 'Teardown keeps it.',
    },
    {
      pattern: [...pool, 'additionalSecurityGroupIDs', '*'],
      noun: 'security group',
      effect: "These machines join this security group, beside the cluster's own.",
      teardown: 'Teardown keeps it.',
    },
  ]),
  {
    pattern: [...ALIBABA, 'vpcID'],
    noun: 'VPC',
    effect: 'The cluster is installed into this VPC, and the installer makes none.',
    teardown: "Teardown keeps it, and deletes only the cluster's own resources in it.",
  },
  {
    pattern: [...ALIBABA, 'vswitchIDs', '*'],
    noun: 'vSwitch',
    effect: 'The machines and load balancers use this vSwitch, which must be in the VPC that vpcID names.',
    teardown: 'Teardown keeps it.',
  },
  {
    pattern: [...ALIBABA, 'privateZoneID'],
    noun: 'zone',
    effect:
      "The cluster's private records go into this zone. It must be bound to the VPC that vpcID names, and be named exactly <name>.<baseDomain>.",
    teardown: `${ZONE_TEARDOWN} openshift-install destroy may delete the zone, or leave those records behind.`,
  },
  {
    pattern: [...ALIBABA, 'resourceGroupID'],
    noun: 'resource group',
    effect: "The cluster's resources are put in this resource group, and the installer makes none.",
    teardown: 'Teardown keeps it.',
  },
];

/** The paths that a pattern reaches. The installer reads keys in any case, so `vpcId` is `vpcID`. */
export function pathsOf(config: unknown, pattern: readonly string[]): Path[] {
  return pattern.reduce<Path[]>(
    (paths, step) =>
      paths.flatMap((path): Path[] => {
        if (step === '*') return listAt(config, ...path).map((_, index) => [...path, index]);
        const key = Object.keys(fieldsAt(config, ...path)).findLast((own) => own.toLowerCase() === step.toLowerCase());
        return key === undefined || at(config, ...path, key) === undefined ? [] : [[...path, key]];
      }),
    [[]],
  );
}

/** The first text that a pattern reaches, and where. */
export function settingOf(config: unknown, ...pattern: string[]): { path: Path; text: string } | undefined {
  return settingsOf(config, ...pattern)[0];
}

export function settingsOf(config: unknown, ...pattern: string[]): { path: Path; text: string }[] {
  return pathsOf(config, pattern).flatMap((path) => {
    const text = textAt(config, ...path);
    return text ? [{ path, text }] : [];
  });
}

export function broughtBy(config: unknown): Brought[] {
  return BROUGHT_FIELDS.flatMap((field) =>
    settingsOf(config, ...field.pattern).map(({ path, text }) => ({ ...field, path, id: text })),
  );
}
