import * as vscode from 'vscode';
import { UserError } from '../../model/error';
import { plainLabel } from '../plain-text';
import type { Refloat } from '../refloat';
import type { Entry } from './entry';
import { entryMeant } from './entry-commands';
import { storedGuestChoices, storeGuestChoices } from './guest-choices';
import type { SourceList } from './source-list';

export function registerGuests(refloat: Refloat, list: SourceList): void {
  async function chooseEntry(follows: boolean): Promise<Entry | undefined> {
    const items = list.entries.flatMap((entry) => {
      const source = list.sourceOf(entry);
      const fits = source?.origin.type === 'cluster' && source.followsGuests !== follows;
      return fits ? { entry, label: plainLabel(entry.name) } : [];
    });
    if (items.length === 0)
      throw new UserError(`No connected context ${follows ? 'is left to follow' : 'follows'} into its guests.`);
    return (list.isFleet ? await vscode.window.showQuickPick(items, { title: 'In which context?' }) : items[0])?.entry;
  }

  async function set(follows: boolean, given: unknown): Promise<void> {
    const entry = given === undefined ? await chooseEntry(follows) : entryMeant(list, given);
    if (given === undefined && !entry) return;
    const origin = entry && list.sourceOf(entry)?.origin;
    if (!entry || origin?.type !== 'cluster') throw new UserError('Guests are followed from a connected context.');
    const { context, server } = origin;
    const others = storedGuestChoices(refloat).filter((one) => one.context !== context || one.server !== server);
    await storeGuestChoices(refloat, follows ? [...others, { context, server }] : others);
    // The guests are left at once, even if the context cannot be read again.
    if (!follows) await list.disconnect([entry]);
    await list.connect([entry]);
  }

  refloat.command('refloat.followGuests', (given?: unknown) => set(true, given));
  refloat.command('refloat.unfollowGuests', (given?: unknown) => set(false, given));
}
