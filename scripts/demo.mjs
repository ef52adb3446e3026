import { cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

// Site name to case: the founding incidents, and healthy clusters to set them off.
const SITES = {
  'hosted-staging': 'endpoint-service-active-connections',
  'curated-hub': 'curator-posthook-missed',
  'behind-proxy': 'machine-pending-no-proxy',
  'mid-rollout': 'operator-hides-rollout',
  'hosted-new': 'healthy-hosted-installing',
  'self-managed': 'healthy-capi-v1beta2',
};

/** Writes the demo's dumps, each with the time of its capture in the form that `oc adm inspect` gives it. */
export function writeDemo(folder) {
  for (const [site, name] of Object.entries(SITES)) {
    const from = readdirSync('src/packs')
      .map((pack) => join('src/packs', pack, 'cases', name))
      .find(existsSync);
    const { now } = JSON.parse(readFileSync(join(from, 'case.json'), 'utf8'));
    cpSync(join(from, 'snapshot'), join(folder, site), { recursive: true });
    writeFileSync(join(folder, site, 'timestamp'), `${now.replace('T', ' ').replace('Z', '')} +0000 UTC\n`);
  }
  writeFileSync(join(folder, 'index.json'), JSON.stringify(Object.keys(SITES)));
}
