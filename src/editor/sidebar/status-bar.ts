import * as vscode from 'vscode';
import type { OpenSource } from '../engine/protocol';
import { formatAge } from '../../model/time';
import { plainLabel } from '../plain-text';
import type { Refloat } from '../refloat';
import { counted } from '../../text/plural';

function statusText({ name, origin, link }: OpenSource, alarms: number): string {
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

/** Names the open context or dump, so that the user always knows what the lenses and commands are about. */
export function registerStatusBar(refloat: Refloat): void {
  const item = vscode.window.createStatusBarItem('refloat.source', vscode.StatusBarAlignment.Left);
  item.name = 'Refloat Source';
  item.command = 'refloat.selectContext';
  let shown: string | undefined;

  refloat.own(
    item,
    refloat.onDidChange(() => {
      const { source, alarms } = refloat;
      const [text, tooltip] = source ? [statusText(source, alarms), statusTooltip(source)] : ['', ''];
      if (text + tooltip === shown) return;
      shown = text + tooltip;
      item.text = text;
      item.tooltip = tooltip;
      const isStale = source?.link.state === 'stale';
      item.backgroundColor = isStale ? new vscode.ThemeColor('statusBarItem.warningBackground') : undefined;
      if (source) item.show();
      else item.hide();
      void vscode.commands.executeCommand('setContext', 'refloat.source', source?.origin.type);
    }),
  );
}
