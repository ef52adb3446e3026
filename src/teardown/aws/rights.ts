// AWS can try a write only by sending it, so a preview asks IAM's policy simulator, which changes nothing.
import { GetRoleCommand, SimulatePrincipalPolicyCommand, type EvaluationResult } from '@aws-sdk/client-iam';
import { Refusal, type Driver, type Rights } from '../../model/driver';
import { fieldsAt, flagAt, textAt } from '../../model/field';
import { scopeKey, type Scope, type Step } from '../../model/plan';
import { unlessRefused } from '../reading';
import type { Api, Connection } from './api';
import { markerPages } from './listing';
import { typeOf } from './resources/types';

const BY_OPERATION: Readonly<Record<string, string>> = {
  'reject-endpoint-connection': 'ec2:RejectVpcEndpointConnections',
  'delete-endpoint-service': 'ec2:DeleteVpcEndpointServiceConfigurations',
  'delete-endpoint': 'ec2:DeleteVpcEndpoints',
  'delete-security-group': 'ec2:DeleteSecurityGroup',
  'delete-cname': 'route53:ChangeResourceRecordSets',
  'delete-record': 'route53:ChangeResourceRecordSets',
};
const EMPTYING = 's3:DeleteObjectVersion';

function untagging(kind: string): string {
  if (kind === 'HostedZone') return 'route53:ChangeTagsForResource';
  return typeOf(kind)?.isGlobal ? `iam:Untag${kind}` : 'ec2:DeleteTags';
}

function actionsOf({ operation, resource: { kind }, args }: Step): readonly string[] {
  if (operation === 'remove-shared-tag') return [untagging(kind)];
  if (operation !== 'delete-resource') return [BY_OPERATION[operation] ?? []].flat();
  if (flagAt(args, 'waitOnly')) return [];
  const lifting =
    kind === 'Instance' ? 'ec2:ModifyInstanceAttribute' : 'elasticloadbalancing:ModifyLoadBalancerAttributes';
  return [
    ...(typeOf(kind)?.writes ?? []),
    ...(flagAt(args, 'lift') ? [lifting] : []),
    ...(flagAt(args, 'withContents') ? [EMPTYING] : []),
  ];
}

function arnOf({ resource: { kind, name }, args, scope }: Step, action: string, partition: string): string | undefined {
  const zoneId = textAt(args, 'zoneId') ?? (kind === 'HostedZone' ? name : undefined);
  const [service, path] = typeOf(kind === 'SecurityGroupRules' ? 'SecurityGroup' : kind)?.arn?.split(':') ?? [];
  if (name.startsWith('arn:')) return name;
  if (zoneId) return `arn:${partition}:route53:::hostedzone/${zoneId}`;
  if (kind === 'Bucket') return `arn:${partition}:s3:::${name}${action === EMPTYING ? '/*' : ''}`;
  if (kind === 'ClassicLoadBalancer')
    return `arn:${partition}:elasticloadbalancing:${scope.region}:${scope.id}:loadbalancer/${name}`;
  const region = service === 'iam' ? '' : scope.region;
  return service && service !== 'autoscaling'
    ? `arn:${partition}:${service}:${region}:${scope.id}:${path}/${name}`
    : undefined;
}

/** The simulator takes a role, where STS names a session of it. The session's ARN lacks the role's path. */
async function principalOf(api: Api, caller: string): Promise<string> {
  const [, partition, account, RoleName] = /^arn:([^:]+):sts::(\d+):assumed-role\/([^/]+)\//.exec(caller) ?? [];
  if (!RoleName) return caller;
  const role = await unlessRefused(api.iam(new GetRoleCommand({ RoleName })));
  return role?.Role?.Arn ?? `arn:${partition}:iam::${account}:role/${RoleName}`;
}

/** `wanted` has, for each action, one step that takes it. */
async function denials(api: Api, caller: string, wanted: ReadonlyMap<string, Step>): Promise<EvaluationResult[]> {
  const PolicySourceArn = await principalOf(api, caller);
  async function denied(ActionNames: string[], arn?: string, tags = {}): Promise<EvaluationResult[]> {
    const context = Object.entries(tags).flatMap(([key, value]) =>
      ['aws', 'ec2'].map((prefix) => [`${prefix}:ResourceTag/${key}`, String(value)] as const),
    );
    const ContextEntries = [['aws:RequestedRegion', api.region] as const, ...context].map(([key, value]) => ({
      ContextKeyName: key,
      ContextKeyValues: [value],
      ContextKeyType: 'string' as const,
    }));
    const request = { PolicySourceArn, ActionNames, ResourceArns: arn ? [arn] : undefined, ContextEntries };
    const results = await markerPages(
      (page) => api.iam(new SimulatePrincipalPolicyCommand({ ...request, ...page })),
      (page) => page.EvaluationResults,
    );
    if (results.length === 0) throw new Refusal('invalid', 'SimulatePrincipalPolicy gave no result.');
    return results.filter(({ EvalDecision }) => EvalDecision !== 'allowed');
  }
  // A policy that allows an action only on some resources denies it on all, so each denial is asked again of one.
  const again = (await denied([...wanted.keys()])).map(async (result) => {
    const { EvalActionName: action = '' } = result;
    const step = wanted.get(action);
    const arn = step && arnOf(step, action, caller.split(':')[1] ?? 'aws');
    return arn ? denied([action], arn, fieldsAt(step.args, 'tags')) : [result];
  });
  return (await Promise.all(again)).flat();
}

async function ask(api: Api, caller: string, account: string, wanted: ReadonlyMap<string, Step>): Promise<Rights> {
  let doubt: string | undefined;
  const results = await unlessRefused(denials(api, caller, wanted), ({ message }) => {
    doubt = `The write permissions in AWS account ${account} were not checked, so a missing one shows only when its step runs. ${message}`;
  });
  const actions = (isConditional: boolean): string =>
    (results ?? [])
      .flatMap((each) => (Boolean(each.MissingContextValues?.length) === isConditional ? each.EvalActionName : []))
      .join(', ');
  const [refused, conditional] = [actions(false), actions(true)];
  if (conditional) doubt = `IAM may deny ${caller} these, on conditions that could not be checked: ${conditional}.`;
  return { doubt, refusal: refused ? `IAM's policy simulation denies ${caller} these: ${refused}.` : undefined };
}

export function rightsOf(connection: Connection, caller: string, scope: Scope): NonNullable<Driver['rights']> {
  const answers = new Map<string, Promise<Rights>>();
  return async (steps, signal) => {
    const own = steps.filter((step) => scopeKey(step.scope) === scopeKey(scope));
    const wanted = new Map(own.flatMap((step) => actionsOf(step).map((action) => [action, step] as const)));
    // No policy binds the account's root user, and the simulator does not take it.
    if (wanted.size === 0 || caller.endsWith(':root')) return {};
    const key = [...wanted.keys()].toSorted().join();
    const answer = answers.get(key) ?? ask(connection.api(signal), caller, scope.id, wanted);
    answers.set(key, answer);
    return answer;
  };
}
