import type { ConditionSpec } from '../../rules/pack';

const bad = (type: string, meaning: string, more?: Partial<ConditionSpec>): ConditionSpec => ({
  type,
  healthy: 'False',
  meaning,
  ...more,
});

export const CONDITIONS: readonly ConditionSpec[] = [
  bad('ProvisionFailed', 'The last install attempt failed. Hive tries again, up to its limit.'),
  bad('ProvisionStopped', 'Hive has given up installing.', { relayed: true }),
  bad('InstallLaunchError', 'The install Pod cannot start.'),
  bad('DeprovisionLaunchError', 'The uninstall Job cannot start, or its credentials are refused.'),
  bad('AuthenticationFailure', 'The cloud refuses the credentials.', { code: 'credentials-refused' }),
  bad('DNSNotReady', 'The managed DNS zone is not ready, or not delegated.'),
  bad('InstallImagesNotResolved', "The installer's image could not be read from the release."),
  bad('InstallerImageResolutionFailed', "The installer's image could not be read from the release."),
  bad('ClusterImageSetNotFound', 'The ClusterImageSet does not exist.'),
  bad('ClusterInstallFailed', 'The install that it refers to has failed.'),
  bad('Unreachable', "Hive cannot reach the cluster's API server.", { harmless: ['ClusterHibernating'] }),
  bad('SyncSetFailed', 'A SyncSet cannot be applied to the cluster.'),
  bad('ControlPlaneCertificateNotFound', 'A Secret for the API certificate does not exist.'),
  bad('IngressCertificateNotFound', 'A Secret for an ingress certificate does not exist.'),
  bad('RelocationFailed', 'It could not be moved to another Hive.'),
  { type: 'RequirementsMet', healthy: 'True', meaning: 'Everything that an install needs is there.' },
  {
    type: 'ClusterInstallRequirementsMet',
    healthy: 'True',
    meaning: 'Everything that the referred install needs is there.',
  },
  {
    type: 'Ready',
    healthy: 'True',
    harmless: ['StoppingOrHibernating', 'Initialized'],
    meaning: 'The cluster runs, with its nodes and operators ready.',
  },
  {
    type: 'Hibernating',
    healthy: 'any',
    harmful: ['FailedToStop', 'FailedToStart'],
    meaning: 'Its instances are stopped on purpose.',
  },
  { type: 'Provisioned', healthy: 'any', meaning: 'The install has finished. The reason gives the stage.' },
];

export const ZONE_CONDITIONS = [
  'InsufficientCredentials',
  'AuthenticationFailure',
  'APIOptInRequired',
  'DNSError',
  'DomainNotManaged',
].map((type) => bad(type, 'The zone cannot be managed.'));
