import { ThemeColor, ThemeIcon, TreeItem, TreeItemCollapsibleState } from 'vscode';
import type { Row, RowIcon } from '../../present/rows/row';
import { plainLabel } from '../plain-text';
import { markUri } from './decorations';

const RED = 'problemsErrorIcon.foreground';
const YELLOW = 'problemsWarningIcon.foreground';
const GREEN = 'testing.iconPassed';
const BLUE = 'charts.blue';

/** Each state has a shape of its own, so that colour is never the only sign. */
const ICONS: Record<RowIcon, [codicon: string, colour?: string]> = {
  healthy: ['pass', GREEN],
  progressing: ['sync', BLUE],
  stuck: ['stop-circle', RED],
  failed: ['error', RED],
  unknown: ['question'],
  error: ['error', RED],
  warning: ['warning', YELLOW],
  info: ['info', BLUE],
  stale: ['history', YELLOW],
  above: ['arrow-small-up'],
  guest: ['sign-in', BLUE],
  idle: ['debug-disconnect', 'disabledForeground'],
  loading: ['loading~spin'],
  gap: ['eye-closed'],
  silenced: ['bell-slash'],
  group: ['ellipsis'],
  conditions: ['checklist'],
  steps: ['list-ordered'],
  'current-step': ['arrow-circle-right', YELLOW],
  'later-step': ['circle-large-outline'],
  finalizer: ['lock', RED],
  chain: ['link'],
  owner: ['repo'],
  link: ['arrow-small-down'],
  cause: ['target', RED],
  evidence: ['search'],
  log: ['output'],
  observed: ['eye'],
  inferred: ['git-compare'],
  advice: ['lightbulb'],
  remedy: ['tools'],
  command: ['copy'],
  page: ['link-external'],
};

const FOLDS = { open: TreeItemCollapsibleState.Expanded, closed: TreeItemCollapsibleState.Collapsed };

export function treeItem(row: Row): TreeItem {
  const item = new TreeItem(plainLabel(row.label), row.fold && FOLDS[row.fold]);
  const [codicon, colour] = ICONS[row.icon];
  item.id = row.id;
  item.description = row.description && plainLabel(row.description);
  item.tooltip = row.tooltip;
  item.iconPath = new ThemeIcon(codicon, colour ? new ThemeColor(colour) : undefined);
  item.resourceUri = row.mark && markUri(row.mark);
  item.contextValue = row.tags?.join(' ');
  item.accessibilityInformation = { label: [row.label, row.description].filter(Boolean).join(', ') };
  if (row.action) item.command = { command: 'refloat.activateRow', title: 'Open', arguments: [row] };
  return item;
}
