// Rows for the sources that the engine does not hold: those that are being opened, have failed, or wait to be asked.
import { SOURCE_RANKS, type Row, type View } from '../../present/rows/row';
import type { Entry } from '../sources/entry';

const RETRY = { type: 'retry' } as const;

function failureRows({ id, name, error = '' }: Entry): Row[] {
  // A side bar is narrow, so the cause and the advice get a row for each sentence.
  const sentences = error.split(/(?<=\.)\s+(?=[A-Z])|\n+/).slice(0, 4);
  return [
    ...sentences.map((label, index): Row => {
      return { id: `${id} failed ${index}`, label, tooltip: error, icon: index === 0 ? 'error' : 'advice' };
    }),
    { id: `${id} retry`, entry: id, label: 'Try again', description: name, icon: 'progressing', action: RETRY },
  ];
}

function idleRow({ id, name, request }: Entry): Row {
  const [description, verb] = request.type === 'cluster' ? ['not connected', 'connect'] : ['not read', 'read it'];
  return {
    id,
    entry: id,
    rank: SOURCE_RANKS.idle,
    label: name,
    description,
    tooltip: [name, ...(request.type === 'dump' ? request.paths : []), `Click to ${verb}.`].join('\n'),
    icon: 'idle',
    tags: ['source', 'idle'],
    action: RETRY,
  };
}

function loneRows(entry: Entry): Row[] {
  const { id, name, state } = entry;
  if (state === 'opening') return [{ id: `${id} opening`, label: `Reading ${name}…`, icon: 'loading' }];
  if (state === 'failed') return failureRows(entry);
  return state === 'idle' ? [idleRow(entry)] : [];
}

export interface EntryRow {
  row: Row;
  children?: Row[];
}

function fleetRow(entry: Entry, isHeld: boolean, view: View): EntryRow[] {
  const { id, name, state, error } = entry;
  const own = { id: `${id} ${state}`, entry: id, label: name, tags: ['source', state] };
  if (state === 'failed') {
    const row: Row = {
      ...own,
      rank: SOURCE_RANKS.unread,
      description: isHeld ? 'could not be read again' : 'unread: trouble may be hidden',
      tooltip: error,
      icon: 'gap',
      mark: { badge: '?', words: 'could not be read', isAlarm: false },
      fold: view === 'clusters' ? 'open' : 'closed',
    };
    return [{ row, children: failureRows(entry) }];
  }
  if (isHeld) return [];
  if (state === 'opening')
    return [{ row: { ...own, rank: SOURCE_RANKS.loading, description: 'reading…', icon: 'loading' } }];
  return state === 'idle' && view === 'clusters' ? [{ row: idleRow(entry) }] : [];
}

export function entryRows(entries: readonly Entry[], isHeld: (entry: Entry) => boolean, view: View): EntryRow[] {
  if (entries.length > 1) return entries.flatMap((entry) => fleetRow(entry, isHeld(entry), view));
  return view === 'clusters' ? entries.flatMap(loneRows).map((row) => ({ row })) : [];
}
