import { loadConfig } from '@smithy/core/config';

/** The SDK's own lookup reads only the default profile, which would send a named profile's calls elsewhere. */
export async function customEndpoint(serviceId: string, profile: string | undefined): Promise<string | undefined> {
  const ignored = await setting('AWS_IGNORE_CONFIGURED_ENDPOINT_URLS', 'ignore_configured_endpoint_urls', profile);
  if (ignored?.toLowerCase() === 'true') return undefined;
  const service = serviceId.replaceAll(' ', '_');
  return loadConfig<string | undefined>(
    {
      environmentVariableSelector: (env) =>
        env[`AWS_ENDPOINT_URL_${service.toUpperCase()}`] || env.AWS_ENDPOINT_URL || undefined,
      configFileSelector: (section, file) =>
        file?.[`services.${section.services}`]?.[`${service.toLowerCase()}.endpoint_url`] ?? section.endpoint_url,
      default: undefined,
    },
    { profile },
  )();
}

export async function defaultRegion(profile: string | undefined): Promise<string | undefined> {
  return process.env.AWS_REGION || (await setting('AWS_DEFAULT_REGION', 'region', profile));
}

function setting(variable: string, key: string, profile: string | undefined): Promise<string | undefined> {
  return loadConfig<string | undefined>(
    {
      environmentVariableSelector: (env) => env[variable] || undefined,
      configFileSelector: (section) => section[key],
      default: undefined,
    },
    { profile, ignoreCache: true },
  )();
}
