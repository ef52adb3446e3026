import * as vscode from 'vscode';
import type { Subject } from '../../present/subject';
import { UserError } from '../../model/error';
import type { Cloud } from '../../model/inventory';
import type { TeardownRequest, TeardownSubject } from '../../model/teardown';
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

async function chooseSubject(refloat: Refloat): Promise<TeardownSubject | undefined> {
  const clusters = refloat.source ? await clusterChoices(refloat) : [];
  const choices: Choice<TeardownSubject | 'folder' | 'infraId'>[] = [
    ...clusters
      .filter(({ value }) => ['HostedCluster', 'Cluster'].includes(value.ref.kind))
      .map((choice) => ({ ...choice, value: { target: choice.value.ref, site: choice.value.site } })),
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
export async function teardownRequest(refloat: Refloat, from?: TeardownOrigin): Promise<TeardownRequest | undefined> {
  let subject: TeardownSubject | undefined;
  if (from instanceof vscode.Uri) {
    subject = { installDir: (from.path.endsWith('/metadata.json') ? vscode.Uri.joinPath(from, '..') : from).fsPath };
  } else if (from && 'infraId' in from) subject = from;
  else subject = from ? { target: from.ref, site: from.site } : await chooseSubject(refloat);
  if (subject && ('installDir' in subject || 'infraId' in subject)) requireTrust();
  return subject && { type: 'teardown', ...subject };
}
