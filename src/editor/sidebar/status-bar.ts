import * as vscode from 'vscode';
import type { OpenSource } from '../engine/protocol';
import { formatAge } from '../../model/time';
import { plainLabel } from '../plain-text';
import type { Refloat } from '../refloat';
import type { Entry } from '../sources/entry';
import type { SourceList } from '../sources/source-list';
import { counted } from '../../text/plural';

function statusText({ name, origin, link, alarms }: OpenSource): string {
  const label = plainLabel(name);
  if (link.state === 'loading') return `$(loading~spin) ${label}`;
  if (link.state === 'stale') return `$(debug-disconnect) ${label}: stale ${formatAge(Date.now() - link.since)}`;
  const findings = alarms > 0 ? `: ${counted(alarms, 'finding')}` : '';
  return `$(${origin.type === 'cluster' ? 'plug' : 'archive'}) ${label}${findings}`;
}

function statusTooltip({ name, origin, link }: OpenSource): string {
  if (origin.type === 'dump') return `Refloat shows the dump ${name}, not a live cluster.`;
  const where = `Refloat is watching ${origin.server} as ${origin.user}.`;
  return link.state === 'stale' ? `${where}\n${link.reason}` : where;
}

interface Status {
  text: string;
  tooltip: string;
  /** Something that was asked for is not being read. */
  isWarning: boolean;
}

function loneStatus(source: OpenSource): Status {
  return { text: statusText(source), tooltip: statusTooltip(source), isWarning: source.link.state === 'stale' };
}

function standingOf({ state }: Entry, source: OpenSource | undefined): string {
  if (!source) return { idle: 'not connected', failed: 'unread', opening: 'reading', open: 'reading' }[state];
  // It could not be read again, so its rows are from before.
  if (state === 'failed') return 'stale';
  return { loading: 'reading', stale: 'stale', current: counted(source.alarms, 'finding') }[source.link.state];
}

function fleetStatus(list: SourceList, alarms: number): Status {
  const { entries, wanted } = list;
  const standings = entries.map((entry) => standingOf(entry, list.sourceOf(entry)));
  const contexts = entries.filter(({ request }) => request.type === 'cluster').length;
  const noun = contexts === entries.length ? 'context' : contexts === 0 ? 'dump' : 'source';
  const lacks = ['unread', 'stale'].flatMap((word) => {
    const count = standings.filter((standing) => standing === word).length;
    return count > 0 ? `${count} ${word}` : [];
  });
  const icon = standings.includes('reading') ? 'loading~spin' : contexts > 0 ? 'plug' : 'archive';
  const share = `${wanted.length < entries.length ? `${wanted.length} of ` : ''}${counted(entries.length, noun)}`;
  const sums = [...(alarms > 0 ? [counted(alarms, 'finding')] : []), ...lacks].join(', ');
  return {
    text: `$(${icon}) ${share}${sums && `: ${sums}`}`,
    tooltip: entries.map(({ name }, index) => `${name}: ${standings[index]}`).join('\n'),
    isWarning: lacks.length > 0,
  };
}

/** For the `when` clauses of menus. */
function menuContext({ sources }: Refloat, { entries, wanted }: SourceList): Record<string, unknown> {
  const live = sources.filter(({ origin }) => origin.type === 'cluster');
  return {
    'refloat.isFleet': entries.length > 1,
    'refloat.guestsOn': live.some(({ followsGuests }) => followsGuests),
    'refloat.guestsOff': live.some(({ followsGuests }) => !followsGuests),
    'refloat.source': sources.length > 0,
    'refloat.hasEntries': entries.length > 0,
    'refloat.hasIdle': wanted.length < entries.length,
  };
}

/** Names the open context or dump, or sums several, so that the user always knows what is being read. */
export function registerStatusBar(refloat: Refloat, list: SourceList): void {
  const item = vscode.window.createStatusBarItem('refloat.source', vscode.StatusBarAlignment.Left);
  item.name = 'Refloat Source';
  let shown: string | undefined;

  function draw(): void {
    const [lone] = refloat.sources;
    const isSummed = list.isFleet && list.wanted.length > 0;
    const status = isSummed ? fleetStatus(list, refloat.alarms) : lone && loneStatus(lone);
    const context = menuContext(refloat, list);
    const state = JSON.stringify([status, context]);
    if (state === shown) return;
    shown = state;
    for (const [key, value] of Object.entries(context)) void vscode.commands.executeCommand('setContext', key, value);
    if (!status) return item.hide();
    item.text = status.text;
    item.tooltip = status.tooltip;
    item.command = isSummed ? 'refloat.clusters.focus' : 'refloat.selectContext';
    item.backgroundColor = status.isWarning ? new vscode.ThemeColor('statusBarItem.warningBackground') : undefined;
    item.show();
  }

  if (list.entries.length > 0) draw();
  refloat.own(item, refloat.onDidChange(draw), list.onDidChange(draw));
}
