// One finding or wait in a terminal.
import { refKey, refLabel } from '../model/ref';
import type { Severity } from '../model/report';
import { headlineOf, type ActionView, type FindingView, type WaitingView } from '../present/view/finding';
import { ownerText } from '../present/view/owner';
import { passageText } from '../present/view/passage';
import { plainLine } from '../text/plain-text';
import { counted, listed } from '../text/plural';
import { styled, type Style } from './terminal';
import { fitted, rowsTaken, WIDTH, wrapped, wrappedWithin } from './text-rows';

const MOST_ROWS = 10;
const MOST_AFFECTED = 10;
/** For the labels of the brief form, and for the longer ones of the full form. */
const [BRIEF, FULL] = [7, 12];
const SEVERITY_STYLE: Record<Severity, Style> = { error: 'red', warning: 'yellow', info: 'cyan' };

const roomAfter = (labelWidth: number): number => WIDTH - labelWidth - 2;

function labelled(label: string, rows: string[], labelWidth: number): string[] {
  return rows.map((row, index) => `  ${styled((index === 0 ? label : '').padEnd(labelWidth), 'dim')}${row}`);
}

/** Where the cause is another object, the namespace gives way before the line takes a second row. */
function heading(word: string, style: Style, view: FindingView | WaitingView, code = ''): string[] {
  const room = WIDTH - word.length - 1;
  const fits = (text: string): boolean => text.length + code.length + 2 <= room;
  const isNamedBelow = 'causeRef' in view && refKey(view.causeRef) !== refKey(view.subject);
  const texts = [headlineOf(view), ...(isNamedBelow ? [headlineOf(view, true)] : [])];
  const rows = wrappedWithin(texts.find(fits) ?? headlineOf(view), room, 2);
  if (code && !fits(rows.at(-1) ?? '')) rows.push('');
  return rows.map((row, index) => {
    const tail = code && index === rows.length - 1 ? styled(code.padStart(room - row.length), 'dim') : '';
    return `${index > 0 ? ' '.repeat(word.length) : styled(word, 'bold', style)} ${styled(row, 'bold')}${tail}`;
  });
}

function findingHeading(view: FindingView): string[] {
  const code = plainLine(view.change ? `[${view.change}] ${view.code}` : view.code);
  return heading(view.severity.toUpperCase(), SEVERITY_STYLE[view.severity], view, code);
}

function actionText({ type, text, cost }: ActionView): string {
  return type === 'last-resort' ? `${text}. ${cost}` : text;
}

function briefAction(action: ActionView, withCommand: boolean, mostRows: number): string[] {
  const { type, command, url } = action;
  const room = roomAfter(BRIEF);
  const text = type === 'last-resort' ? `Last resort: ${actionText(action)}` : action.text;
  return [
    // A fix's command says what it is.
    ...(type === 'fix' && withCommand ? [] : wrappedWithin(text, room, mostRows)),
    // On one line, however long: pasted without its end, it would run on another cluster.
    ...(command && withCommand ? [styled(command, 'cyan')] : []),
    ...(url ? [plainLine(url)] : []),
  ];
}

/** Each part gets its rows in the order of need, for as long as there are rows left. */
export function briefFinding(view: FindingView): string[] {
  const { cause, proofs, actions, alsoAffected } = view;
  const room = roomAfter(BRIEF);
  const head = findingHeading(view);
  const parts = new Map<string | ActionView, string[]>();
  function grant(part: string | ActionView | undefined, rows: string[] | undefined): boolean {
    if (!part || !rows) return false;
    const others = [...parts].flatMap(([key, held]) => (key === part ? [] : held));
    const fits = head.length + rowsTaken([...others, ...rows], WIDTH - room) <= MOST_ROWS;
    if (fits) parts.set(part, rows);
    return fits;
  }
  // A step often ends with its warning, so it is cut only where it cannot be shown whole.
  const uncut = new Set<ActionView>();
  function grantAction(action: ActionView | undefined, withCommand = true): void {
    if (!action) return;
    if (action.type === 'step' && grant(action, briefAction(action, withCommand, MOST_ROWS))) uncut.add(action);
    else if (!uncut.has(action)) grant(action, briefAction(action, withCommand, 2));
    if (action === first && !parts.has(action)) grant(action, briefAction({ ...action, url: undefined }, false, 2));
  }
  const ofType = (wanted: ActionView['type']): ActionView[] => actions.filter(({ type }) => type === wanted);
  const [[fix, ...fixes], steps, [lastResort]] = [ofType('fix'), ofType('step'), ofType('last-resort')];
  const [proof, second] = proofs;
  const leadRows = cause ? Math.ceil(cause.lead.length / room) : 0;
  const first = fix ?? steps[0];

  grant('cause', cause && fitted(cause, room, Math.min(4, Math.max(3, leadRows + 1))));
  grant('proof', proof && fitted(proof, room, 2));
  grantAction(lastResort, false);
  grantAction(first, false);
  grantAction(first);
  grantAction(
    steps.find(({ url }) => url),
    false,
  );
  grant('cause', cause && fitted(cause, room, 4));
  grant('proof', proof && fitted(proof, room, cause?.quote ? 3 : 4));
  grantAction(steps[0]);
  grant('owner', view.owners[0] && wrappedWithin(ownerText(view.owners[0]), room, 1));
  grant('second', second && fitted(second, room, 2));
  for (const action of [...steps.slice(0, 2), lastResort, ...fixes.slice(0, 1)]) grantAction(action);
  grant('cause', cause && fitted(cause, room, 5));
  if (alsoAffected.length > 0) {
    const names = listed(
      alsoAffected.map(({ kind, name }) => `${kind} ${name}`),
      1,
    );
    grant('affected', wrappedWithin(`Holds up ${names}`, room, 1));
  }

  const rowsOf = (...keys: (string | ActionView | undefined)[]): string[] =>
    keys.flatMap((key) => (key && parts.get(key)) ?? []);
  return [
    ...head,
    ...labelled('Cause', rowsOf('cause'), BRIEF),
    ...labelled('Proof', rowsOf('proof'), BRIEF),
    ...labelled('Also', rowsOf('second', 'affected'), BRIEF),
    ...labelled('Owner', rowsOf('owner'), BRIEF),
    ...labelled('Fix', rowsOf(fix, ...fixes), BRIEF),
    ...labelled('Next', rowsOf(...steps), BRIEF),
    ...labelled('Else', rowsOf(lastResort), BRIEF),
  ];
}

const prose = (text: string): string[] => wrapped(text, roomAfter(FULL));

/** A log's path stays on one line, so that a terminal can link it. */
export function fullFinding(view: FindingView): string[] {
  const { cause, chain, alsoAffected, evidence, actions, notChecked } = view;
  const actionRows = (wanted: ActionView['type']): string[] =>
    actions
      .filter(({ type }) => type === wanted)
      .flatMap((action) => [
        ...prose(actionText(action)),
        ...[action.command, action.url].flatMap((text) => (text ? styled(`  ${text}`, 'cyan') : [])),
      ]);
  const affected = alsoAffected.slice(0, MOST_AFFECTED).map(refLabel);
  if (alsoAffected.length > MOST_AFFECTED) affected.push(counted(alsoAffected.length - MOST_AFFECTED, 'more object'));
  const sections = {
    Cause: cause ? prose(passageText(cause)) : [],
    Chain: chain.flatMap((ref, index) => prose(`${index > 0 ? '→ ' : ''}${refLabel(ref)}`)),
    Owner: view.owners.map(ownerText).flatMap(prose),
    Affects: affected.flatMap(prose),
    Evidence: evidence.flatMap(({ once, inferred, path, place }) => [
      ...wrapped(`${inferred ? 'Inferred: ' : ''}${once}`, roomAfter(FULL) - 2).map(
        (row, index) => `${index === 0 ? '-' : ' '} ${row}`,
      ),
      ...(path && place ? [styled(`  ${plainLine(place)}`, 'dim')] : []),
    ]),
    Fix: actionRows('fix'),
    'By hand': actionRows('step'),
    'Last resort': actionRows('last-resort'),
    'Not checked': notChecked.flatMap(prose),
    Id: [plainLine(view.id)],
  };
  return [...findingHeading(view), ...Object.entries(sections).flatMap(([label, rows]) => labelled(label, rows, FULL))];
}

export function rankingText({ ranking }: FindingView, isFull: boolean): string[] {
  const labelWidth = isFull ? FULL : BRIEF;
  return ranking.flatMap(({ outcome, cause, code, reason }) =>
    labelled(
      outcome === 'won' ? 'Won' : 'Lost',
      [`${refLabel(cause)} (${code})`, reason].flatMap((text) => wrapped(text, roomAfter(labelWidth))),
      labelWidth,
    ),
  );
}

export function waitingText(view: WaitingView, isFull: boolean): string[] {
  const { cause, notChecked } = view;
  const head = heading('WAITING', 'cyan', view);
  if (!isFull) return [...head, ...(cause ? fitted(cause, WIDTH - 2, 3) : []).map((row) => `  ${row}`)];
  return [
    ...head,
    ...(cause ? wrapped(passageText(cause), WIDTH - 2) : []).map((row) => `  ${row}`),
    ...labelled('Not checked', notChecked.flatMap(prose), FULL),
  ];
}
