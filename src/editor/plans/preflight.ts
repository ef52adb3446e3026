import * as vscode from 'vscode';
import { UserError } from '../../model/error';
import { refLabel } from '../../model/ref';
import type { Operation } from '../../model/report';
import type { Subject } from '../../present/subject';
import type { SourceId } from '../engine/protocol';
import type { Refloat } from '../refloat';
import type { PlanDocuments } from './documents';
import { listSetting } from './flow';
import { remedyCommandId } from './remedy-commands';
import { choose, chooseCluster } from './targets';

/** The same names in another source are other objects, so a lens acts only while its own is open. */
const IN_SOURCE = 'refloat.preflight.act';

export function registerPreflight(refloat: Refloat, documents: PlanDocuments): void {
  async function show({ ref, site }: Subject, operation: Operation): Promise<void> {
    const [source, subject] = [refloat.sourceId(), { ref, site }];
    const awsProfiles = vscode.workspace.isTrusted ? listSetting('awsProfiles') : [];
    const { text, offers } = await refloat.withProgress(`Checking ${refLabel(ref)}`, (call) =>
      refloat.engine.preflight.check({ source, subject, operation, awsProfiles }, call),
    );
    const lens = (line: number, title: string, ...call: unknown[]): vscode.CodeLens =>
      new vscode.CodeLens(new vscode.Range(line, 0, line, 0), {
        title,
        command: IN_SOURCE,
        arguments: [source, ...call],
      });
    await documents.showText(documents.newUri(`Preflight ${operation} ${ref.name}`), text, [
      lens(0, 'Check Again', 'refloat.preflight', subject, operation),
      ...offers.map(({ line, offer }) =>
        lens(line, offer.title, remedyCommandId(offer.id), { ref: offer.target, site, remedies: [offer] }),
      ),
    ]);
  }

  // A row's menu passes the selected rows after the one that was clicked.
  refloat.command('refloat.preflight', async (given?: Subject, asked?: unknown) => {
    const subject = given ?? (await chooseCluster(refloat));
    if (!subject) return;
    const operation =
      asked === 'delete' || asked === 'upgrade'
        ? asked
        : await choose<Operation>('What would hold it?', [
            { value: 'delete', label: 'Before a deletion' },
            { value: 'upgrade', label: 'Before an upgrade' },
          ]);
    if (operation) await show(subject, operation);
  });
  refloat.command(IN_SOURCE, (source: SourceId, command: string, ...args: unknown[]) => {
    if (!refloat.isOpen(source)) throw new UserError(`This is about ${source.name}, which is no longer open.`);
    return vscode.commands.executeCommand(command, ...args);
  });
}
