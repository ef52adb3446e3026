import * as vscode from 'vscode';
import { messageOf } from '../../model/error';
import { refLabel } from '../../model/ref';
import type { Sourced } from '../../model/source-id';
import { GOALS, type Goal } from '../../model/wait';
import type { Subject } from '../../present/subject';
import { plainLine } from '../../text/plain-text';
import { plainNotice } from '../plain-text';
import type { Refloat } from '../refloat';
import type { PlanDocuments } from './documents';
import { choose, subjectOrCluster } from './targets';

const WHY = 'Why?';

function chooseGoal(): Promise<Goal | undefined> {
  return choose(
    'Nothing is under way. Follow it until it is…',
    GOALS.map((goal) => ({ value: goal, label: goal })),
  );
}

async function follow(
  refloat: Refloat,
  documents: PlanDocuments,
  { source, ref, site }: Sourced<Subject>,
): Promise<void> {
  const subject = { source, ref, site };
  const goal = (await refloat.engine.follow.goal(subject)) ?? (await chooseGoal());
  if (!goal) return;
  const title = `Following ${refLabel(ref)} until it is ${goal}, in ${source.name}`;
  const uri = documents.newUri(`Follow ${ref.name} in ${source.name}`);
  let text = `${plainLine(title)}\n`;
  const add = (...lines: string[]): void =>
    documents.setText(uri, (text += `\n${lines.map((line) => line && `  ${plainLine(line)}`).join('\n')}`));
  await documents.showText(uri, text);
  const end = await refloat
    .withProgress(title, ({ signal, onProgress: showInNotice }) => {
      const onProgress = (line: string): void => {
        showInNotice(line);
        add(`${new Date().toLocaleTimeString()}  ${line}`);
      };
      return refloat.engine.follow.run({ subject, goal }, { signal, onProgress });
    })
    .catch((error: unknown) => {
      add('', `No longer following.${error instanceof vscode.CancellationError ? '' : ` ${messageOf(error)}`}`);
      throw error;
    });
  add('', end.text, end.cause ?? '');
  const message = plainNotice(`${source.name}: ${end.cause ?? end.text}`);
  if (end.outcome === 'reached') return void vscode.window.showInformationMessage(message);
  void vscode.window
    .showWarningMessage(message, ...(end.cause ? [WHY] : []))
    .then((choice) => choice && vscode.commands.executeCommand('refloat.why', subject));
}

export function registerFollow(refloat: Refloat, documents: PlanDocuments): void {
  refloat.command('refloat.follow', async (given?: Subject) => {
    const subject = await subjectOrCluster(refloat, given);
    if (subject) await follow(refloat, documents, subject);
  });
}
