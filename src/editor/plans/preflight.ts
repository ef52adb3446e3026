import * as vscode from 'vscode';
import { refLabel } from '../../model/ref';
import type { Operation } from '../../model/report';
import type { Subject } from '../../present/subject';
import type { Sourced } from '../../model/source-id';
import type { Refloat } from '../refloat';
import type { PlanDocuments } from './documents';
import { listSetting } from './flow';
import { remedyCommandId } from './remedy-commands';
import { choose, subjectOrCluster } from './targets';

export function registerPreflight(refloat: Refloat, documents: PlanDocuments): void {
  async function show({ source, ref, site }: Sourced<Subject>, operation: Operation): Promise<void> {
    const subject = { source, ref, site };
    const awsProfiles = vscode.workspace.isTrusted ? listSetting('awsProfiles') : [];
    const { text, offers } = await refloat.withProgress(`Checking ${refLabel(ref)} in ${source.name}`, (call) =>
      refloat.engine.preflight.check({ subject, operation, awsProfiles }, call),
    );
    const lens = (line: number, title: string, command: string, ...args: unknown[]): vscode.CodeLens =>
      new vscode.CodeLens(new vscode.Range(line, 0, line, 0), { title, command, arguments: args });
    await documents.showText(documents.newUri(`Preflight ${operation} ${ref.name} in ${source.name}`), text, [
      lens(0, 'Check Again', 'refloat.preflight', subject, operation),
      ...offers.map(({ line, offer }) =>
        lens(line, offer.title, remedyCommandId(offer.id), { source, ref: offer.target, site, remedies: [offer] }),
      ),
    ]);
  }

  // A row's menu passes the selected rows after the one that was clicked.
  refloat.command('refloat.preflight', async (given?: Subject, asked?: unknown) => {
    const subject = await subjectOrCluster(refloat, given);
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
}
