import * as iam from '@aws-sdk/client-iam';
import type { Api } from '../api';
import { defined, markerPages, tagsOf } from '../listing';
import { unlessGone } from '../refusal';
import { awsRef, awsRefs, type Item, type ResourceType } from './item';

function policyItem(api: Api, PolicyArn: string): Item {
  return {
    ref: awsRef('Policy', PolicyArn),
    label: PolicyArn.split('/').at(-1),
    described: { PolicyArn },
    tags: {},
    readTags: async () => tagsOf((await api.iam(new iam.GetPolicyCommand({ PolicyArn }))).Policy?.Tags),
    async remove() {
      const versions = await markerPages(
        (page) => api.iam(new iam.ListPolicyVersionsCommand({ PolicyArn, ...page })),
        (page) => page.Versions,
      );
      for (const { VersionId } of versions.filter(({ IsDefaultVersion }) => !IsDefaultVersion))
        await unlessGone(api.iam(new iam.DeletePolicyVersionCommand({ PolicyArn, VersionId })));
      await api.iam(new iam.DeletePolicyCommand({ PolicyArn }));
    },
  };
}

export const POLICY: ResourceType = {
  kind: 'Policy',
  category: 'policy',
  action: 'Delete IAM policy',
  writes: ['iam:DeletePolicy'],
  isGlobal: true,
  arn: 'iam:policy',
  async list(api, id) {
    if (id) return [policyItem(api, id)];
    return markerPages(
      (page) => api.iam(new iam.ListPoliciesCommand({ Scope: 'Local', MaxItems: 1000, ...page })),
      (page) => defined(page.Policies?.map(({ Arn }) => Arn)).map((arn) => policyItem(api, arn)),
    );
  },
  describe: async (api, { ref }) => ({
    usedBy: await markerPages(
      (page) => api.iam(new iam.ListEntitiesForPolicyCommand({ PolicyArn: ref.name, ...page })),
      ({ PolicyRoles = [], PolicyUsers = [] }) => [
        ...awsRefs('Role', ...PolicyRoles.map(({ RoleName }) => RoleName)),
        ...awsRefs('User', ...PolicyUsers.map(({ UserName }) => UserName)),
      ],
    ),
  }),
};

function providerItem(api: Api, OpenIDConnectProviderArn: string): Item {
  const provider = { OpenIDConnectProviderArn };
  return {
    ref: awsRef('OidcProvider', OpenIDConnectProviderArn),
    label: OpenIDConnectProviderArn.split(':oidc-provider/')[1],
    described: provider,
    tags: {},
    readTags: async () =>
      tagsOf(
        await markerPages(
          (page) => api.iam(new iam.ListOpenIDConnectProviderTagsCommand({ ...provider, ...page })),
          (page) => page.Tags,
        ),
      ),
    remove: () => api.iam(new iam.DeleteOpenIDConnectProviderCommand(provider)),
  };
}

export const OIDC_PROVIDER: ResourceType = {
  kind: 'OidcProvider',
  category: 'identity-provider',
  action: 'Delete OIDC provider',
  writes: ['iam:DeleteOpenIDConnectProvider'],
  isGlobal: true,
  arn: 'iam:oidc-provider',
  async list(api, id) {
    if (id) return [providerItem(api, id)];
    const { OpenIDConnectProviderList = [] } = await api.iam(new iam.ListOpenIDConnectProvidersCommand({}));
    return defined(OpenIDConnectProviderList.map(({ Arn }) => Arn)).map((arn) => providerItem(api, arn));
  },
};
