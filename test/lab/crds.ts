import assert from 'node:assert/strict';
import { load } from 'js-yaml';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { KINDS } from '../../src/packs';
import type { Api } from './api';
import { eventually } from './eventually';
import { ROOT } from './process';

export interface CustomKind {
  apiVersion: string;
  kind: string;
  /** Needed only for a kind that no system knows. The default is true. */
  namespaced?: boolean;
}

const UPSTREAM = join(ROOT, '..', 'shared', 'upstream-crds');
const CRDS = '/apis/apiextensions.k8s.io/v1/customresourcedefinitions';
const ANYTHING = { openAPIV3Schema: { type: 'object', 'x-kubernetes-preserve-unknown-fields': true } };

let upstreamTexts: string[] | undefined;

/** Narrowed to one version, because the lab has no conversion webhook. */
function upstreamCrd(group: string, version: string, kind: string) {
  upstreamTexts ??= (existsSync(UPSTREAM) ? readdirSync(UPSTREAM) : []).map((file) =>
    readFileSync(join(UPSTREAM, file), 'utf8'),
  );
  const text = upstreamTexts.find(
    (each) => each.includes(`\n  group: ${group}\n`) && each.includes(`\n    kind: ${kind}\n`),
  );
  const crd: any = text && load(text);
  const served = crd?.spec.versions.find((each: any) => each.name === version);
  return served && { ...crd, spec: { ...crd.spec, versions: [{ ...served, served: true, storage: true }] } };
}

export function schemalessCrd({ apiVersion, kind, namespaced = true }: CustomKind) {
  const [group, version] = apiVersion.split('/');
  const known = KINDS.find((each) => each.group === group && each.kind === kind);
  const plural = known?.plural ?? kind.toLowerCase().replace(/s$/, 'se').replace(/y$/, 'ie') + 's';
  // As in the real CRD, a curator's spec and status change in one write.
  const subresources = kind === 'ClusterCurator' ? undefined : { status: {} };
  return {
    apiVersion: 'apiextensions.k8s.io/v1',
    kind: 'CustomResourceDefinition',
    metadata: { name: `${plural}.${group}`, annotations: { 'api-approved.kubernetes.io': 'unapproved, for tests' } },
    spec: {
      group,
      names: { kind, plural, shortNames: known?.shortNames },
      scope: (known?.namespaced ?? namespaced) ? 'Namespaced' : 'Cluster',
      versions: [{ name: version, served: true, storage: true, subresources, schema: ANYTHING }],
    },
  };
}

async function install(api: Api, wanted: CustomKind, upstream: boolean) {
  if (await api.resourceOf(wanted)) return;
  const [group = '', version = ''] = wanted.apiVersion.split('/');
  const own = schemalessCrd(wanted);
  const crd = (upstream && upstreamCrd(group, version, wanted.kind)) || own;
  const installed = await api.get(`${CRDS}/${crd.metadata.name}`);
  if (!installed) await api.must('POST', CRDS, crd);
  else if (!installed.spec.versions.some((each: any) => each.name === version)) {
    // Two versions without conversion share their objects, so neither schema may prune the other's fields.
    const versions = [...installed.spec.versions, { ...own.spec.versions[0], storage: false }];
    await api.patch(installed, { spec: { versions: versions.map((each) => ({ ...each, schema: ANYTHING })) } });
  }
}

/** Waits until plain and aggregated discovery both hold the kinds, and each can be listed. */
export async function awaitServed(api: Api, kinds: readonly CustomKind[]) {
  for (const { apiVersion, kind } of kinds) {
    await eventually(async () => {
      await api.must('GET', `${await api.collectionOf({ apiVersion, kind })}?limit=1`);
      assert.ok(await api.isDiscoverable({ apiVersion, kind }));
    });
  }
}

/** Installs what the server lacks: the real CRD where a copy lies beside the project, else a schemaless one. */
export async function installCrds(api: Api, kinds: readonly CustomKind[], { upstream = true } = {}) {
  for (const kind of kinds) await install(api, kind, upstream);
  await awaitServed(api, kinds);
}
