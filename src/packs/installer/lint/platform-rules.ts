import { at, fieldsAt, textAt } from '../../../model/field';
import type { Manifest } from '../../../rules/lint/manifest';
import type { Fix, Rule, Violation } from '../../../rules/lint/rule';
import { broughtBy, pathsOf, settingOf, settingsOf } from './brought';
import { INSTALL_CONFIG } from './install-config';

const AWS = ['platform', 'aws'];
const ALIBABA = ['platform', 'alibabacloud'];
const OLD_SUBNETS = [...AWS, 'subnets', '*'];
const NEW_SUBNETS = [...AWS, 'vpc', 'subnets', '*', 'id'];
const VSWITCHES = [...ALIBABA, 'vswitchIDs', '*'];

/** Names that other tools use for the same thing. The installer knows none of them. */
const MISTAKEN_KEYS: Readonly<Record<string, Readonly<Record<string, string>>>> = {
  aws: { hostedzoneid: 'hostedZone', privatezoneid: 'hostedZone', privatezone: 'hostedZone', subnetids: 'subnets' },
  alibabacloud: {
    privatezone: 'privateZoneID',
    hostedzone: 'privateZoneID',
    vpc: 'vpcID',
    vswitchid: 'vswitchIDs',
    vswitches: 'vswitchIDs',
    resourcegroup: 'resourceGroupID',
  },
};

const hasSubnets = (config: unknown): boolean =>
  Boolean(settingOf(config, ...OLD_SUBNETS) ?? settingOf(config, ...NEW_SUBNETS));
const hasVpc = (config: unknown): boolean => Boolean(settingOf(config, ...ALIBABA, 'vpcID'));

function rule(code: string, check: (config: unknown) => Iterable<Violation>): Rule {
  return { code, severity: 'error', kinds: [INSTALL_CONFIG], check: ({ value }: Manifest) => check(value) };
}

/** A setting that the installer refuses unless another is there too. */
function* dependent(
  config: unknown,
  pattern: string[],
  isMet: boolean,
  message: string,
  undo: string,
): Iterable<Violation> {
  const setting = settingOf(config, ...pattern);
  if (!setting || isMet) return;
  const path = pattern.at(-1) === '*' ? setting.path.slice(0, -1) : setting.path;
  yield { path, message, fixes: [{ title: undo, change: { remove: path } }] };
}

function* missingFields(config: unknown): Iterable<Violation> {
  const [platform] = ['aws', 'alibabacloud'].filter((name) => name in fieldsAt(config, 'platform'));
  const required = [
    ['apiVersion'],
    ['metadata', 'name'],
    ['baseDomain'],
    ...(platform ? [['platform', platform, 'region']] : []),
  ];
  const missing = required.filter((path) => pathsOf(config, path).every((found) => at(config, ...found) === ''));
  if (Object.keys(fieldsAt(config, 'platform')).length === 0) missing.push(['platform']);
  const [first] = missing;
  // An empty pull secret is Hive's convention, which fills it in.
  if (!Object.keys(fieldsAt(config)).some((key) => key.toLowerCase() === 'pullsecret')) missing.push(['pullSecret']);
  if (missing.length === 0) return;
  yield {
    path: first ?? [],
    severity: first ? 'error' : 'warning',
    message: `The installer requires ${missing.map((path) => path.join('.')).join(', ')}, which this install config lacks. Is the file cut short?`,
  };
}

export const PLATFORM_RULES: readonly Rule[] = [
  rule('install-config-incomplete', missingFields),
  rule('install-field-mistaken', function* (config) {
    for (const [platform, mistakes] of Object.entries(MISTAKEN_KEYS)) {
      const fields = fieldsAt(config, 'platform', platform);
      for (const key of Object.keys(fields)) {
        const right = textAt(mistakes, key.toLowerCase());
        if (!right) continue;
        const path = ['platform', platform, key];
        const fits = !(right in fields) && Array.isArray(fields[key]) === right.endsWith('s');
        yield {
          path,
          message: `The installer has no field platform.${platform}.${key}, so it will not use what this names. The field is ${right}.`,
          fixes: fits ? [{ title: `Rename to ${right}`, change: { rename: path, to: right } }] : [],
        };
      }
    }
  }),
  rule('install-zone-needs-subnets', (config) =>
    dependent(
      config,
      [...AWS, 'hostedZone'],
      hasSubnets(config),
      'The installer may not use an existing hosted zone when not using existing subnets. List the subnets of the VPC that hostedZone is associated with.',
      'Remove hostedZone, so that the installer makes a zone',
    ),
  ),
  rule('install-zone-role', function* (config) {
    const hasZone = Boolean(settingOf(config, ...AWS, 'hostedZone'));
    const message = 'hostedZoneRole is for a zone in another account, and no hostedZone names one.';
    yield* dependent(config, [...AWS, 'hostedZoneRole'], hasZone, message, 'Remove hostedZoneRole');

    const role = settingOf(config, ...AWS, 'hostedZoneRole');
    const mode = settingOf(config, 'credentialsMode');
    const modes = ['Passthrough', 'Manual'];
    if (!role || !hasZone || modes.includes(mode?.text ?? '')) return;
    yield {
      path: mode?.path ?? role.path,
      message: 'With a hostedZoneRole, the installer requires credentialsMode Passthrough or Manual.',
      fixes: modes.map((to): Fix => ({
        title: `Set credentialsMode to ${to}`,
        change: { set: mode?.path ?? ['credentialsMode'], to },
      })),
    };
  }),
  rule('install-groups-need-subnets', (config) =>
    broughtBy(config)
      .filter(({ noun, path }) => noun === 'security group' && path.at(-1) === 0 && !hasSubnets(config))
      .map(({ path }) => ({
        path: path.slice(0, -1),
        message: 'Existing security groups belong to an existing VPC, so the installer requires its subnets too.',
      })),
  ),
  rule('install-subnets-twice', (config) =>
    dependent(
      config,
      OLD_SUBNETS,
      !settingOf(config, ...NEW_SUBNETS),
      'platform.aws.subnets and platform.aws.vpc.subnets cannot both be set. The second replaces the first.',
      'Remove platform.aws.subnets',
    ),
  ),
  rule('install-duplicate-subnet', (config) =>
    [OLD_SUBNETS, NEW_SUBNETS, VSWITCHES].flatMap((pattern) =>
      settingsOf(config, ...pattern)
        .filter(({ text }, index, all) => all.findIndex((other) => other.text === text) < index)
        .map(({ path, text }) => ({
          path,
          message: `${text} is a duplicate: it is listed above already.`,
          // An entry of vpc.subnets may carry roles, which removing it would lose.
          fixes: pattern === NEW_SUBNETS ? [] : [{ title: 'Remove the duplicate', change: { remove: path } }],
        })),
    ),
  ),
  rule('install-zone-needs-vpc', (config) =>
    dependent(
      config,
      [...ALIBABA, 'privateZoneID'],
      hasVpc(config),
      'An existing private zone needs an existing VPC. Set vpcID to the VPC that privateZoneID is bound to.',
      'Remove privateZoneID, so that the installer makes a zone',
    ),
  ),
  rule('install-vswitches-need-vpc', (config) =>
    dependent(
      config,
      VSWITCHES,
      hasVpc(config),
      'Existing vSwitches need an existing VPC. Set vpcID to the VPC that holds vswitchIDs.',
      'Remove vswitchIDs, so that the installer makes its own',
    ),
  ),
];
