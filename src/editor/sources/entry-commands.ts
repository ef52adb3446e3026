// What can be done to one source of the tree.
import * as vscode from 'vscode';
import { UserError } from '../../model/error';
import { textAt } from '../../model/field';
import { listed } from '../../text/plural';
import { plainLabel } from '../plain-text';
import type { Refloat } from '../refloat';
import type { Entry } from './entry';
import type { SourceList } from './source-list';

const STATES: Readonly<Record<Entry['state'], string>> = {
  idle: 'not connected',
  opening: 'being read',
  open: 'open',
  failed: 'could not be read',
};

/** The entry that a name or a row stands for. */
export function entryMeant(list: SourceList, given: unknown): Entry | undefined {
  if (typeof given === 'string') {
    const named = list.entries.find(({ name }) => name === given);
    if (named) return named;
    const names = listed(
      list.entries.map(({ name }) => name),
      8,
    );
    throw new UserError(`The tree has no source "${given}".${names && ` It has ${names}.`}`);
  }
  const [id, key] = [textAt(given, 'entry'), textAt(given, 'source', 'key')];
  return list.entries.find((entry) => entry.id === id || (key !== undefined && list.sourceOf(entry)?.key === key));
}

async function chooseEntries(title: string, entries: readonly Entry[]): Promise<Entry[]> {
  if (entries.length === 0) throw new UserError(`There is no source to ${title.toLowerCase()}.`);
  const items = entries.map((entry) => ({ entry, label: plainLabel(entry.name), description: STATES[entry.state] }));
  const picked = await vscode.window.showQuickPick(items, { title, canPickMany: true, ignoreFocusOut: true });
  return picked?.map(({ entry }) => entry) ?? [];
}

export function registerEntryCommands(refloat: Refloat, list: SourceList): void {
  const unread = (): Entry[] => list.entries.filter(({ state }) => state === 'idle' || state === 'failed');

  function register(
    id: string,
    title: string,
    fitting: () => readonly Entry[],
    act: (entries: Entry[]) => unknown,
  ): void {
    refloat.command(id, async (given?: unknown) => {
      const entries =
        given === undefined ? await chooseEntries(title, fitting()) : [entryMeant(list, given) ?? []].flat();
      await act(entries);
    });
  }

  register('refloat.connectSource', 'Connect', unread, (entries) => list.connect(entries));
  register(
    'refloat.reloadSource',
    'Read Again',
    () => list.wanted,
    (entries) => list.connect(entries),
  );
  register(
    'refloat.disconnectSource',
    'Disconnect',
    () => list.wanted,
    (entries) => list.disconnect(entries),
  );
  register(
    'refloat.removeSource',
    'Remove',
    () => list.entries,
    (entries) => list.remove(entries),
  );
  refloat.command('refloat.connectAll', () => list.connect(unread()));
  refloat.command('refloat.disconnectAll', () => list.disconnect(list.wanted));
}
