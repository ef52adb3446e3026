import * as vscode from 'vscode';
import type { Subject } from '../../present/subject';
import { UserError } from '../../model/error';
import type { Cloud } from '../../model/inventory';
import type { TeardownSubject } from '../../model/teardown';
import type { PlanAim } from '../engine/plans';
import type { Refloat } from '../refloat';
import { choose, clusterChoices, type Choice } from './targets';

/** A cloud profile can run a program, as a kubeconfig can. */
export function requireTrust(): void {
  if (!vscode.workspace.isTrusted)
    throw new UserError('Refloat reaches a cloud account only from a trusted workspace.');
}

export async function chooseInstallDir(): Promise<string | undefined> {
  const options = { title: 'The folder that holds metadata.json', canSelectFolders: true, canSelectFiles: false };
  return (await vscode.window.showOpenDialog(options))?.[0]?.fsPath;
}

export async function ask(title: string, prompt: string): Promise<string | undefined> {
  return (await vscode.window.showInputBox({ title, prompt, ignoreFocusOut: true }))?.trim();
}

async function askInfraId(): Promise<TeardownSubject | undefined> {
  const title = 'Tear Down Cluster';
  const cloud = await choose<Cloud>('On which cloud?', [
    { value: 'aws', label: 'AWS' },
    { value: 'alibaba', label: 'Alibaba Cloud' },
  ]);
  const infraId = cloud && (await ask(title, 'Its infra ID, such as demo-x7k2p. Find Leaks lists them.'));
  const region = infraId ? await ask(title, 'Its region. Leave it empty for the default one.') : undefined;
  return infraId && region !== undefined ? { cloud, infraId, region: region || undefined } : undefined;
}

async function chooseSubject(refloat: Refloat): Promise<Subject | TeardownSubject | undefined> {
  const clusters = refloat.sources.length > 0 ? await clusterChoices(refloat) : [];
  const choices: Choice<Subject | TeardownSubject | 'folder' | 'infraId'>[] = [
    ...clusters.filter(({ value }) => ['HostedCluster', 'Cluster'].includes(value.ref.kind)),
    { value: 'folder', label: '$(folder) An installer directory…', description: 'AWS or Alibaba Cloud' },
    { value: 'infraId', label: '$(tag) An infra ID…', description: 'a cluster that has left only its cloud resources' },
    {
      value: { demo: true },
      label: '$(beaker) The demo: a DNS zone that the user brought',
      description: 'only to read',
    },
  ];
  const chosen = await choose('Tear down what? The plan is shown first', choices);
  if (chosen === 'infraId') return askInfraId();
  if (chosen !== 'folder') return chosen;
  const installDir = await chooseInstallDir();
  return installDir === undefined ? undefined : { installDir };
}

export type TeardownOrigin = Subject | vscode.Uri | { infraId: string; cloud: Cloud; region: string };

/** From a cluster's row, an installer directory or its metadata.json, a list of leaks, or the palette. */
export async function teardownAim(refloat: Refloat, from?: TeardownOrigin): Promise<PlanAim | undefined> {
  const subject =
    from instanceof vscode.Uri
      ? { installDir: (from.path.endsWith('/metadata.json') ? vscode.Uri.joinPath(from, '..') : from).fsPath }
      : (from ?? (await chooseSubject(refloat)));
  if (!subject) return undefined;
  if ('ref' in subject) {
    const { source, ref, site } = await refloat.sourced(subject);
    return { source, request: { type: 'teardown', target: ref, site } };
  }
  if (!('demo' in subject)) requireTrust();
  return { request: { type: 'teardown', ...subject } };
}
