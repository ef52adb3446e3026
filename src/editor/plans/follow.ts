import * as vscode from 'vscode';
import { messageOf } from '../../model/error';
import { refLabel } from '../../model/ref';
import { GOALS, type Goal } from '../../model/wait';
import type { Subject } from '../../present/subject';
import { plainLine } from '../../text/plain-text';
import { plainNotice } from '../plain-text';
import type { Refloat } from '../refloat';
import type { PlanDocuments } from './documents';
import { choose, chooseCluster } from './targets';

const WHY = 'Why?';

function chooseGoal(): Promise<Goal | undefined> {
  return choose(
    'Nothing is under way. Follow it until it is…',
    GOALS.map((goal) => ({ value: goal, label: goal })),
  );
}

async function follow(refloat: Refloat, documents: PlanDocuments, { ref, site }: Subject): Promise<void> {
  const [source, subject] = [refloat.sourceId(), { ref, site }];
  const goal = (await refloat.engine.follow.goal(subject)) ?? (await chooseGoal());
  if (!goal) return;
  const title = `Following ${refLabel(ref)} until it is ${goal}`;
  const uri = documents.newUri(`Follow ${ref.name}`);
  let text = `${plainLine(`${title}, in ${source.name}`)}\n`;
  const add = (...lines: string[]): void =>
    documents.setText(uri, (text += `\n${lines.map((line) => line && `  ${plainLine(line)}`).join('\n')}`));
  await documents.showText(uri, text);
  const end = await refloat
    .withProgress(title, ({ signal, onProgress: showInNotice }) => {
      const onProgress = (line: string): void => {
        showInNotice(line);
        add(`${new Date().toLocaleTimeString()}  ${line}`);
      };
      return refloat.engine.follow.run({ source, subject, goal }, { signal, onProgress });
    })
    .catch((error: unknown) => {
      add('', `No longer following.${error instanceof vscode.CancellationError ? '' : ` ${messageOf(error)}`}`);
      throw error;
    });
  add('', end.text, end.cause ?? '');
  if (end.outcome === 'reached') return void vscode.window.showInformationMessage(plainNotice(end.text));
  void vscode.window
    .showWarningMessage(plainNotice(end.cause ?? end.text), ...(end.cause ? [WHY] : []))
    .then((choice) => choice && refloat.isOpen(source) && vscode.commands.executeCommand('refloat.why', subject));
}

export function registerFollow(refloat: Refloat, documents: PlanDocuments): void {
  refloat.command('refloat.follow', async (given?: Subject) => {
    const subject = given ?? (await chooseCluster(refloat));
    if (subject) await follow(refloat, documents, subject);
  });
}
