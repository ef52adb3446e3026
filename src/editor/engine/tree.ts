import { clusterRows } from '../../present/rows/cluster-rows';
import { findingRows } from '../../present/rows/finding-rows';
import type { RowNode } from '../../present/rows/node';
import type { Row, RowPatch, View } from '../../present/rows/row';
import { ShownRows } from '../../present/rows/shown-rows';
import { asLastSeen } from '../../present/rows/stale-rows';
import type { Session } from '../../model/session';
import { inEditorWords } from './editor-words';
import type { Engine } from './engine';
import { keyOfSession } from './source-identity';

export interface TreeService {
  /** The children come as a patch, before this resolves, so that they keep their order among other patches. */
  expand(row: { view: View; id: string }): void;
  /** Absent unless that source is open, whole and current. */
  findingIds(source: string): string[] | undefined;
  /** Marks the source's findings that are not among these. */
  markNew(input: { source: string; seen: string[] }): void;
}

/** A gap may say how to raise a limit, and advice may name a command of the CLI. */
function worded(row: Row): Row {
  if (row.icon !== 'gap' && row.icon !== 'advice') return row;
  return { ...row, label: inEditorWords(row.label), tooltip: row.tooltip && inEditorWords(row.tooltip) };
}

export function treeService(engine: Engine): TreeService {
  const shown = (view: View, rows: (session: Session) => RowNode[]): ShownRows =>
    new ShownRows(view, () => {
      const session = engine.selected;
      if (!session) return [];
      return session.link().state === 'stale' ? asLastSeen(rows(session)) : rows(session);
    });
  let looked: { source: string; seen: ReadonlySet<string> } | undefined;
  const seenIn = (session: Session): ReadonlySet<string> | undefined =>
    looked?.source === keyOfSession(session) && session.link().state !== 'loading' ? looked.seen : undefined;
  const views = {
    clusters: shown('clusters', clusterRows),
    findings: shown('findings', (session) => findingRows(session, seenIn(session))),
  };

  function send(patches: RowPatch[]): void {
    const payload = patches.map((patch) => ({ ...patch, changed: patch.changed.map(worded) }));
    if (payload.length > 0) engine.emit({ type: 'event', name: 'rows', payload });
  }

  engine.onChange(() => send(Object.values(views).flatMap((view) => view.update())));
  return {
    expand: ({ view, id }) => send(views[view].update(id)),
    findingIds(source) {
      const session = engine.selected;
      if (!session || keyOfSession(session) !== source || session.link().state !== 'current') return undefined;
      return session.report().findings.map(({ id }) => id);
    },
    markNew({ source, seen }) {
      looked = { source, seen: new Set(seen) };
      send(views.findings.update());
    },
  };
}
