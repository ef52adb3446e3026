import * as vscode from 'vscode';
import type { Subject } from '../../present/subject';
import { siteLabel } from '../../model/guest';
import type { Lens, LensAction } from '../../model/manifest';
import { refLabel } from '../../model/ref';
import { plainLabel } from '../plain-text';
import { remedyCommandId } from '../plans/remedy-commands';
import type { Refloat } from '../refloat';
import type { Annotator } from './annotator';
import { limitPassedBy, MANIFEST_SELECTOR, SIZE_SETTING, startsAsManifest } from './open-text';

const CHOOSE = 'refloat.chooseMatch';
const TARGET_COMMANDS = {
  open: 'refloat.openObject',
  why: 'refloat.why',
  reconcile: 'refloat.reconcile',
  follow: 'refloat.follow',
  preflight: 'refloat.preflight',
};
const ICONS: Readonly<Record<NonNullable<Lens['state']>, string>> = {
  healthy: 'pass',
  progressing: 'sync',
  stuck: 'warning',
  failed: 'error',
  unknown: 'question',
  'not-found': 'circle-slash',
  forbidden: 'lock',
  stale: 'debug-disconnect',
  unread: 'ellipsis',
  ambiguous: 'list-selection',
};

function commandOf(action: LensAction | undefined, uri: vscode.Uri): Omit<vscode.Command, 'title'> {
  if (!action) return { command: '' };
  if (action.type === 'choose') return { command: CHOOSE, arguments: [uri, action] };
  if (action.type !== 'remedy') return { command: TARGET_COMMANDS[action.type], arguments: [action.target] };
  const { offer, source, site } = action;
  const subject: Subject = { source, ref: offer.target, site, finalizer: offer.finalizer, remedies: [offer] };
  return { command: remedyCommandId(offer.id), arguments: [subject] };
}

function codeLens({ line, title, state, tooltip, action }: Lens, uri: vscode.Uri): vscode.CodeLens {
  return new vscode.CodeLens(new vscode.Range(line, 0, line, 0), {
    title: `${state ? `$(${ICONS[state]})\u00a0` : ''}${plainLabel(title)}`,
    tooltip,
    ...commandOf(action, uri),
  });
}

function tooLargeLens(megabytes: number): vscode.CodeLens {
  return new vscode.CodeLens(new vscode.Range(0, 0, 0, 0), {
    title: `Refloat does not annotate files over ${megabytes} MB. Raise the limit…`,
    command: 'workbench.action.openSettings',
    arguments: [SIZE_SETTING],
  });
}

export function registerLenses(refloat: Refloat, annotator: Annotator): void {
  const changes = new vscode.EventEmitter<void>();
  refloat.own(
    changes,
    annotator.onDidChange(() => changes.fire()),
    vscode.languages.registerCodeLensProvider(MANIFEST_SELECTOR, {
      onDidChangeCodeLenses: changes.event,
      async provideCodeLenses(document) {
        const limit = limitPassedBy(document);
        if (limit !== undefined) return startsAsManifest(document) ? [tooLargeLens(limit)] : [];
        return (await annotator.current(document)).lenses.map((lens) => codeLens(lens, document.uri));
      },
    }),
  );

  refloat.command(CHOOSE, async (uri: vscode.Uri, { key, choices }: LensAction & { type: 'choose' }) => {
    const items = choices.map((choice) => ({
      label: plainLabel([choice.source.name, siteLabel(choice.site)].filter(Boolean).join(', ')),
      description: plainLabel(refLabel(choice.ref)),
      choice,
    }));
    const picked = await vscode.window.showQuickPick(items, {
      placeHolder: 'Which object does this manifest stand for?',
      matchOnDescription: true,
    });
    if (!picked) return;
    await refloat.engine.manifests.choose({ uri: uri.toString(), key, choice: picked.choice });
    await annotator.refresh(await vscode.workspace.openTextDocument(uri));
  });
}
