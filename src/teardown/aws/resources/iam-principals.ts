import * as iam from '@aws-sdk/client-iam';
import { Refusal } from '../../../model/driver';
import type { Tags } from '../../../model/inventory';
import type { Api } from '../api';
import { defined, markerPages, tagsOf } from '../listing';
import { unlessGone } from '../refusal';
import { awsRef, awsRefs, type Item, type ResourceType } from './item';

// AWS makes and deletes these roles itself, and each role's tags cost a call.
const AWS_OWN_PATH = /^\/aws-(service-role|reserved)\//;

async function each<Entry>(entries: Promise<Entry[]>, remove: (entry: Entry) => Promise<unknown>): Promise<void> {
  for (const entry of await entries) await unlessGone(remove(entry));
}

/** The account's summary is the one list that has the tags of roles and users. */
async function allTags(api: Api, entity: 'Role' | 'User'): Promise<Map<string, Tags>> {
  const entries = await markerPages(
    (page) => api.iam(new iam.GetAccountAuthorizationDetailsCommand({ Filter: [entity], MaxItems: 1000, ...page })),
    ({ RoleDetailList = [], UserDetailList = [] }) =>
      entity === 'Role'
        ? RoleDetailList.map(({ RoleName: name, Tags }) => ({ name, Tags }))
        : UserDetailList.map(({ UserName: name, Tags }) => ({ name, Tags })),
  );
  return new Map(entries.flatMap(({ name, Tags }) => (name && Tags ? [[name, tagsOf(Tags)]] : [])));
}

function roleItem(api: Api, RoleName: string, created?: Date): Item {
  return {
    ref: awsRef('Role', RoleName),
    described: { RoleName },
    created,
    tags: {},
    readTags: async () => tagsOf((await api.iam(new iam.GetRoleCommand({ RoleName }))).Role?.Tags),
    untag: (key) => api.iam(new iam.UntagRoleCommand({ RoleName, TagKeys: [key] })),
    async remove() {
      // Asked first, so that a role which cannot go keeps its policies.
      const profiles = await markerPages(
        (page) => api.iam(new iam.ListInstanceProfilesForRoleCommand({ RoleName, ...page })),
        (page) => page.InstanceProfiles?.map(({ InstanceProfileName }) => InstanceProfileName),
      );
      if (profiles.length > 0)
        throw new Refusal(
          'dependency',
          `Role ${RoleName} is in use. Blocked by instance profile ${profiles.join(', ')}.`,
        );
      await each(
        markerPages(
          (page) => api.iam(new iam.ListRolePoliciesCommand({ RoleName, ...page })),
          (page) => page.PolicyNames,
        ),
        (PolicyName) => api.iam(new iam.DeleteRolePolicyCommand({ RoleName, PolicyName })),
      );
      await each(
        markerPages(
          (page) => api.iam(new iam.ListAttachedRolePoliciesCommand({ RoleName, ...page })),
          (page) => page.AttachedPolicies,
        ),
        ({ PolicyArn }) => api.iam(new iam.DetachRolePolicyCommand({ RoleName, PolicyArn })),
      );
      await api.iam(new iam.DeleteRoleCommand({ RoleName }));
    },
  };
}

export const ROLE: ResourceType = {
  kind: 'Role',
  category: 'role',
  action: 'Delete IAM role',
  writes: ['iam:DeleteRolePolicy', 'iam:DetachRolePolicy', 'iam:DeleteRole'],
  isGlobal: true,
  arn: 'iam:role',
  async list(api, id) {
    if (id) return [roleItem(api, id)];
    const roles = await markerPages(
      (page) => api.iam(new iam.ListRolesCommand({ MaxItems: 1000, ...page })),
      (page) => page.Roles,
    );
    return roles.flatMap(({ Path = '', RoleName, CreateDate }) =>
      RoleName && !AWS_OWN_PATH.test(Path) ? roleItem(api, RoleName, CreateDate) : [],
    );
  },
  allTags: (api) => allTags(api, 'Role'),
};

function profileItem(api: Api, profile: iam.InstanceProfile): Item {
  const { InstanceProfileName } = profile;
  const roles = (profile.Roles ?? []).map(({ RoleName }) => RoleName);
  return {
    ref: awsRef('InstanceProfile', InstanceProfileName),
    described: { InstanceProfileName, roles },
    created: profile.CreateDate,
    tags: {},
    uses: awsRefs('Role', ...roles),
    readTags: async () =>
      tagsOf((await api.iam(new iam.GetInstanceProfileCommand({ InstanceProfileName }))).InstanceProfile?.Tags),
    untag: (key) => api.iam(new iam.UntagInstanceProfileCommand({ InstanceProfileName, TagKeys: [key] })),
    async remove() {
      for (const RoleName of roles)
        await unlessGone(api.iam(new iam.RemoveRoleFromInstanceProfileCommand({ InstanceProfileName, RoleName })));
      await api.iam(new iam.DeleteInstanceProfileCommand({ InstanceProfileName }));
    },
  };
}

export const INSTANCE_PROFILE: ResourceType = {
  kind: 'InstanceProfile',
  category: 'profile',
  action: 'Delete instance profile',
  writes: ['iam:RemoveRoleFromInstanceProfile', 'iam:DeleteInstanceProfile'],
  isGlobal: true,
  arn: 'iam:instance-profile',
  async list(api, id) {
    const profiles = id
      ? [(await api.iam(new iam.GetInstanceProfileCommand({ InstanceProfileName: id }))).InstanceProfile]
      : await markerPages(
          (page) => api.iam(new iam.ListInstanceProfilesCommand({ MaxItems: 1000, ...page })),
          (page) => page.InstanceProfiles,
        );
    return defined(profiles).map((profile) => profileItem(api, profile));
  },
};

/** In mint mode, the cloud credential operator makes a user for each of the cluster's operators. */
function userItem(api: Api, UserName: string, created?: Date): Item {
  return {
    ref: awsRef('User', UserName),
    described: { UserName },
    created,
    tags: {},
    readTags: async () =>
      tagsOf(
        await markerPages(
          (page) => api.iam(new iam.ListUserTagsCommand({ UserName, ...page })),
          (page) => page.Tags,
        ),
      ),
    untag: (key) => api.iam(new iam.UntagUserCommand({ UserName, TagKeys: [key] })),
    async remove() {
      await each(
        markerPages(
          (page) => api.iam(new iam.ListAccessKeysCommand({ UserName, ...page })),
          (page) => page.AccessKeyMetadata,
        ),
        ({ AccessKeyId }) => api.iam(new iam.DeleteAccessKeyCommand({ UserName, AccessKeyId })),
      );
      await each(
        markerPages(
          (page) => api.iam(new iam.ListUserPoliciesCommand({ UserName, ...page })),
          (page) => page.PolicyNames,
        ),
        (PolicyName) => api.iam(new iam.DeleteUserPolicyCommand({ UserName, PolicyName })),
      );
      await each(
        markerPages(
          (page) => api.iam(new iam.ListAttachedUserPoliciesCommand({ UserName, ...page })),
          (page) => page.AttachedPolicies,
        ),
        ({ PolicyArn }) => api.iam(new iam.DetachUserPolicyCommand({ UserName, PolicyArn })),
      );
      await api.iam(new iam.DeleteUserCommand({ UserName }));
    },
  };
}

export const USER: ResourceType = {
  kind: 'User',
  category: 'user',
  action: 'Delete IAM user',
  writes: ['iam:DeleteAccessKey', 'iam:DeleteUserPolicy', 'iam:DeleteUser'],
  isGlobal: true,
  arn: 'iam:user',
  async list(api, id) {
    if (id) return [userItem(api, id)];
    const users = await markerPages(
      (page) => api.iam(new iam.ListUsersCommand({ MaxItems: 1000, ...page })),
      (page) => page.Users,
    );
    return users.flatMap(({ UserName, CreateDate }) => (UserName ? userItem(api, UserName, CreateDate) : []));
  },
  allTags: (api) => allTags(api, 'User'),
};
