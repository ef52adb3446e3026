import { clusterRows } from '../../present/rows/cluster-rows';
import { findingRows } from '../../present/rows/finding-rows';
import type { RowNode } from '../../present/rows/node';
import type { RowPatch, View } from '../../present/rows/row';
import { ShownRows } from '../../present/rows/shown-rows';
import type { Session } from '../../model/session';
import type { Engine } from './engine';

export interface TreeService {
  /** The children come as a patch, before this resolves, so that they keep their order among other patches. */
  expand(row: { view: View; id: string }): void;
}

export function treeService(engine: Engine): TreeService {
  const shown = (view: View, rows: (session: Session) => RowNode[]): ShownRows =>
    new ShownRows(view, () => (engine.selected ? rows(engine.selected) : []));
  const views = { clusters: shown('clusters', clusterRows), findings: shown('findings', findingRows) };

  function send(patches: RowPatch[]): void {
    if (patches.length > 0) engine.emit({ type: 'event', name: 'rows', payload: patches });
  }

  engine.onChange(() => send(Object.values(views).flatMap((view) => view.update())));
  return { expand: ({ view, id }) => send(views[view].update(id)) };
}
