import * as vscode from 'vscode';
import type { Subject } from '../../present/subject';
import type { LeakRequest } from '../../teardown/commands/leaks';
import type { TeardownRequest, TeardownSubject } from '../../teardown/commands/request';
import { UserError } from '../../model/error';
import type { Refloat } from '../refloat';
import { choose, clusterChoices, type Choice } from './targets';

/** A cloud profile can run a program, as a kubeconfig can. */
function requireTrust(): void {
  if (!vscode.workspace.isTrusted)
    throw new UserError('Refloat reaches a cloud account only from a trusted workspace.');
}

async function chooseInstallDir(): Promise<string | undefined> {
  const options = { title: 'The folder that holds metadata.json', canSelectFolders: true, canSelectFiles: false };
  return (await vscode.window.showOpenDialog(options))?.[0]?.fsPath;
}

async function chooseSubject(refloat: Refloat): Promise<TeardownSubject | undefined> {
  const clusters = refloat.source ? await clusterChoices(refloat) : [];
  const choices: Choice<TeardownSubject | 'folder'>[] = [
    ...clusters
      .filter(({ value }) => ['HostedCluster', 'Cluster'].includes(value.ref.kind))
      .map((choice) => ({ ...choice, value: { target: choice.value.ref, site: choice.value.site } })),
    { value: 'folder', label: '$(folder) An installer directory…', description: 'AWS or Alibaba Cloud' },
    {
      value: { demo: true },
      label: '$(beaker) The demo: a DNS zone that the user brought',
      description: 'only to read',
    },
  ];
  const chosen = await choose('Tear down what? The plan is shown first', choices);
  if (chosen !== 'folder') return chosen;
  const installDir = await chooseInstallDir();
  return installDir === undefined ? undefined : { installDir };
}

/** From a cluster's row, an installer directory or its metadata.json, or the palette. */
export async function teardownRequest(
  refloat: Refloat,
  from?: Subject | vscode.Uri,
): Promise<TeardownRequest | undefined> {
  let subject: TeardownSubject | undefined;
  if (from instanceof vscode.Uri) {
    subject = { installDir: (from.path.endsWith('/metadata.json') ? vscode.Uri.joinPath(from, '..') : from).fsPath };
  } else subject = from ? { target: from.ref, site: from.site } : await chooseSubject(refloat);
  if (subject && 'installDir' in subject) requireTrust();
  return subject && { type: 'teardown', ...subject };
}

async function ask(prompt: string): Promise<string | undefined> {
  return (await vscode.window.showInputBox({ title: 'Find Leaks', prompt, ignoreFocusOut: true }))?.trim();
}

export async function leakRequest(): Promise<LeakRequest | undefined> {
  requireTrust();
  const cloud = await choose<'aws' | 'alibaba' | 'folder'>('Find the leaks of a cluster', [
    { value: 'aws', label: 'On AWS' },
    { value: 'alibaba', label: 'On Alibaba Cloud' },
    { value: 'folder', label: 'From its installer directory…' },
  ]);
  if (!cloud) return undefined;
  if (cloud === 'folder') {
    const installDir = await chooseInstallDir();
    return installDir === undefined ? undefined : { installDir };
  }
  const known = await ask('Its infra ID (demo-x7k2p), or its name and base domain (demo.example.com).');
  const region = known ? await ask('Its region. Leave it empty for the default one.') : undefined;
  if (!known || region === undefined) return undefined;
  const [name, ...domain] = known.split('.');
  const identity = domain.length > 0 ? { name, baseDomain: domain.join('.') } : { infraId: known };
  return { cloud, region: region || undefined, ...identity };
}
