import {
  createCredentialChain,
  fromContainerMetadata,
  fromEnv,
  fromHttp,
  fromIni,
  fromInstanceMetadata,
  fromTokenFile,
} from '@aws-sdk/credential-providers';
import type { STSClientConfig } from '@aws-sdk/client-sts';
import { CredentialsProviderError, parseKnownFiles } from '@smithy/core/config';

export type Credentials = NonNullable<STSClientConfig['credentials']>;

const NONE_FOUND = 'no AWS credentials were found. Name a profile, or set AWS_PROFILE or AWS_ACCESS_KEY_ID';

export async function profileNames(): Promise<string[]> {
  const sections = Object.keys(await parseKnownFiles({ ignoreCache: true }));
  return sections.filter((name) => !/^(sso-session|services)\./.test(name)).toSorted();
}

/**
 * The SDK's usual chain, with two differences. A named profile never falls back to another identity,
 * and the instance metadata address is tried only when the user's settings ask for it.
 */
export function credentialsFor(
  profile: string | undefined,
  clientConfig: Pick<STSClientConfig, 'requestHandler'>,
): Credentials {
  const { env } = process;
  // The engine outlives a login, so the files are read afresh.
  const fromFiles = fromIni({ profile, clientConfig, ignoreCache: true });
  if (profile ?? env.AWS_PROFILE) return fromFiles;
  const inContainer = env.AWS_CONTAINER_CREDENTIALS_FULL_URI ?? env.AWS_CONTAINER_CREDENTIALS_RELATIVE_URI;
  return createCredentialChain(
    fromEnv(),
    fromFiles,
    fromTokenFile({ clientConfig }),
    ...(inContainer ? [fromHttp({}), fromContainerMetadata()] : []),
    ...(env.AWS_EC2_METADATA_DISABLED === 'false' ? [fromInstanceMetadata()] : []),
    () => Promise.reject(new CredentialsProviderError(NONE_FOUND)),
  );
}
