import * as vscode from 'vscode';
import type { Cloud } from '../../model/inventory';
import type { AllLeaksRequest, LeakRequest, LiveContext } from '../../model/leaks';
import { plainLabel } from '../plain-text';
import type { Refloat } from '../refloat';
import { isListed, kubeconfigInput } from '../sources/pickers';
import type { SourceList } from '../sources/source-list';
import type { PlanDocuments } from './documents';
import { profileSetting } from './flow';
import { choose, chooseMany, type Choice } from './targets';
import { ask, chooseInstallDir, requireTrust } from './teardown';

const TITLE = 'Find Leaks';

function liveChoice(value: LiveContext, where: string | undefined): Choice<LiveContext> {
  return { value, label: plainLabel(value.name), description: where && plainLabel(where) };
}

/** The tree's contexts, from whichever kubeconfig. One that is left out could make its clusters look gone. */
function treeChoices(list: SourceList): Choice<LiveContext>[] {
  return list.entries.flatMap((entry) => {
    const { name, request } = entry;
    if (request.type !== 'cluster' || request.context === undefined) return [];
    const { context, kubeconfig } = request;
    const origin = list.sourceOf(entry)?.origin;
    const server = origin?.type === 'cluster' ? origin.server : undefined;
    return liveChoice({ name, context, kubeconfig, server }, server ?? 'not connected');
  });
}

/** With no kubeconfig there is none to offer, which is no reason not to search. */
async function chooseLive(refloat: Refloat, list: SourceList): Promise<LiveContext[] | undefined> {
  const input = kubeconfigInput();
  const inTree = treeChoices(list);
  const others = (await refloat.engine.source.contexts(input).catch(() => []))
    .filter(({ name }) => !isListed(list, name))
    .map(({ name, server }) => liveChoice({ name, context: name, kubeconfig: input.kubeconfig }, server));
  const choices = [...inTree, ...others];
  const title = 'Which contexts hold clusters that still exist? Tick each management cluster, or none';
  return choices.length > 0
    ? chooseMany(
        title,
        choices,
        inTree.map(({ value }) => value),
      )
    : [];
}

async function allRequest(refloat: Refloat, list: SourceList, cloud: Cloud): Promise<AllLeaksRequest | undefined> {
  const regions = await ask(TITLE, 'The regions, with spaces between. Leave it empty for every enabled one.');
  const live = regions === undefined ? undefined : await chooseLive(refloat, list);
  return live && { cloud, regions: regions?.split(/[\s,]+/).filter(Boolean), live };
}

async function oneRequest(cloud: Cloud | undefined): Promise<LeakRequest | undefined> {
  if (!cloud) {
    const installDir = await chooseInstallDir();
    return installDir === undefined ? undefined : { installDir };
  }
  const known = await ask(TITLE, 'Its infra ID (demo-x7k2p), or its name and base domain (demo.example.com).');
  const region = known ? await ask(TITLE, 'Its region. Leave it empty for the default one.') : undefined;
  if (!known || region === undefined) return undefined;
  const [name, ...domain] = known.split('.');
  const identity = domain.length > 0 ? { name, baseDomain: domain.join('.') } : { infraId: known };
  return { cloud, region: region || undefined, ...identity };
}

export async function findLeaks(refloat: Refloat, list: SourceList, documents: PlanDocuments): Promise<void> {
  requireTrust();
  const chosen = await choose<{ cloud: Cloud; isAll: true } | { cloud?: Cloud; isAll?: false }>('Find the leaks of', [
    { value: { cloud: 'aws', isAll: true }, label: 'Every cluster on AWS', description: 'no name is needed' },
    {
      value: { cloud: 'alibaba', isAll: true },
      label: 'Every cluster on Alibaba Cloud',
      description: 'no name is needed',
    },
    { value: { cloud: 'aws' }, label: 'One cluster on AWS' },
    { value: { cloud: 'alibaba' }, label: 'One cluster on Alibaba Cloud' },
    { value: {}, label: 'One cluster, from its installer directory…' },
  ]);
  const request = chosen && (await (chosen.isAll ? allRequest(refloat, list, chosen.cloud) : oneRequest(chosen.cloud)));
  if (!request) return;
  const input = { ...request, awsProfiles: profileSetting() };
  const { text, teardowns } = await refloat.withProgress('Listing the cloud', async (call) =>
    chosen.isAll
      ? refloat.engine.plans.allLeaks(input, call)
      : { text: await refloat.engine.plans.leaks(input, call), teardowns: [] },
  );
  const lines = text.split('\n').map((line) => line.trim());
  const lenses = teardowns.map(({ command, ...subject }) => {
    const line = Math.max(0, lines.indexOf(command));
    const title = plainLabel(`Tear Down ${subject.infraId}…`);
    return new vscode.CodeLens(new vscode.Range(line, 0, line, 0), {
      title,
      command: 'refloat.teardown',
      arguments: [subject],
    });
  });
  await documents.showText(documents.newUri('Leaks'), text, lenses);
}
