// A proxy's URL may hold a password, so no message or title here quotes one.
import { at } from '../../../model/field';
import type { Path } from '../../../rules/lint/manifest';
import type { Fix, Rule } from '../../../rules/lint/rule';
import { settingOf, settingsOf } from './brought';
import { INSTALL_CONFIG } from './install-config';
import { isInside, isNetwork, parseAddress } from '../../../net/address';

const SCHEMES = { httpProxy: ['http'], httpsProxy: ['http', 'https'] };
const NETWORKS = [
  { name: 'cluster network', pattern: ['networking', 'clusterNetwork', '*', 'cidr'], fallback: '10.128.0.0/14' },
  { name: 'service network', pattern: ['networking', 'serviceNetwork', '*'], fallback: '172.30.0.0/16' },
];
const DOMAIN_LABEL = /^[a-z0-9](?:[a-z0-9-]*[a-z0-9])?$/;

function proxyUrls(config: unknown): { key: string; schemes: string[]; path: Path; text: string }[] {
  return Object.entries(SCHEMES).flatMap(([key, schemes]) =>
    settingsOf(config, 'proxy', key).map((setting) => ({ key, schemes, ...setting })),
  );
}

function hostOf(url: string): string | undefined {
  const isWellFormed = /^\w+:\/\/[^\s/]\S*$/.test(url) && !/%(?![\da-f]{2})/i.test(url) && URL.canParse(url);
  return isWellFormed ? new URL(url).hostname.replace(/^\[|\]$/g, '') : undefined;
}

function isNoProxyEntry(entry: string): boolean {
  const labels = entry.replace(/^\.|\.$/g, '').split('.');
  return parseAddress(entry) !== undefined || isNetwork(entry) || labels.every((label) => DOMAIN_LABEL.test(label));
}

function tidyNoProxy(path: Path, written: string): Fix[] {
  const entries = written
    .toLowerCase()
    .split(/[\s,;]+/)
    .filter(Boolean)
    .map((entry) => entry.replace(/^\*\./, '.'));
  const to = entries.join(',');
  const isClear = to === '*' || (entries.length > 0 && entries.every(isNoProxyEntry));
  return isClear ? [{ title: 'Rewrite noProxy as the installer takes it', change: { set: path, to } }] : [];
}

export const PROXY_RULES: readonly Rule[] = [
  {
    code: 'proxy-without-url',
    severity: 'error',
    kinds: [INSTALL_CONFIG],
    *check({ value }) {
      if (at(value, 'proxy') === undefined || proxyUrls(value).length > 0) return;
      yield {
        path: ['proxy'],
        message: 'proxy must include httpProxy or httpsProxy.',
        fixes: [{ title: 'Remove proxy', change: { remove: ['proxy'] } }],
      };
    },
  },
  {
    code: 'proxy-url-invalid',
    severity: 'error',
    kinds: [INSTALL_CONFIG],
    *check({ value }) {
      for (const { key, schemes, path, text } of proxyUrls(value)) {
        const scheme = /^(\w+):\/\//.exec(text)?.[1]?.toLowerCase();
        if (schemes.includes(scheme ?? '') && hostOf(text)) continue;
        const to = `http://${text.replace(/^https:\/\//i, '')}`;
        const isClear = (scheme ?? 'https') === 'https' && !/^https?\W/i.test(to.slice(7)) && hostOf(to);
        yield {
          path,
          message: schemes.includes(scheme ?? '')
            ? `${key} is not a valid URL. Percent-encode any special character in its password.`
            : `${key} must be a URL whose scheme is ${schemes.join(' or ')}, such as http://proxy.example.com:3128.`,
          fixes: isClear ? [{ title: `Start ${key} with http://`, change: { set: path, to } }] : [],
        };
      }
    },
  },
  {
    code: 'proxy-inside-cluster-network',
    severity: 'error',
    kinds: [INSTALL_CONFIG],
    *check({ value }) {
      for (const { key, path, text } of proxyUrls(value)) {
        const host = hostOf(text) ?? '';
        for (const { name, pattern, fallback } of NETWORKS) {
          const written = settingsOf(value, ...pattern).map((setting) => setting.text);
          const network = (written.length > 0 ? written : [fallback]).find((cidr) => isInside(host, cidr));
          if (network)
            yield {
              path,
              message: `${key} is at ${host}, inside the ${name} ${network}, so Pods cannot reach it. Move that network.`,
            };
        }
      }
    },
  },
  {
    code: 'no-proxy-invalid',
    severity: 'error',
    kinds: [INSTALL_CONFIG],
    *check({ value }) {
      const list = at(value, 'proxy', 'noProxy');
      if (Array.isArray(list))
        yield { path: ['proxy', 'noProxy'], message: 'noProxy must be one comma-separated string, not a list.' };
      const { path, text } = settingOf(value, 'proxy', 'noProxy') ?? {};
      if (!path || !text || text === '*') return;
      const bad = text
        .split(',')
        .map((entry) => entry.trim())
        .filter((entry) => !isNoProxyEntry(entry));
      const faults = [
        ...(/\s/.test(text) ? ['must not have spaces'] : []),
        ...(bad.length > 0
          ? [
              `takes addresses, CIDRs and lower-case domains with no wildcard, port or scheme, and so not ${bad.map((entry) => JSON.stringify(entry)).join(', ')}`,
            ]
          : []),
      ];
      if (faults.length > 0)
        yield { path, message: `noProxy ${faults.join(', and ')}.`, fixes: tidyNoProxy(path, text) };
    },
  },
  {
    code: 'proxy-http-only',
    severity: 'info',
    kinds: [INSTALL_CONFIG],
    *check({ value }) {
      const http = settingOf(value, 'proxy', 'httpProxy');
      if (!http?.text.startsWith('http://') || settingOf(value, 'proxy', 'httpsProxy')) return;
      yield {
        path: http.path,
        message:
          'There is no httpsProxy. Cloud APIs and registries use HTTPS, and Go programs do not fall back on httpProxy for that.',
        fixes: [{ title: 'Use the same proxy for HTTPS', change: { set: ['proxy', 'httpsProxy'], to: http.text } }],
      };
    },
  },
];
