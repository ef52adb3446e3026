import { clustersView, findingsView, type TreeSource } from '../../present/rows/source-rows';
import type { Row, RowPatch, View } from '../../present/rows/row';
import { ShownRows } from '../../present/rows/shown-rows';
import type { SourceId } from '../../model/source-id';
import { inEditorWords } from './editor-words';
import type { Engine } from './engine';

export interface TreeService {
  /** Whether the editor lists several sources, open or not. Each then has a row. */
  arrange(isFleet: boolean): void;
  /** The children come as a patch, before this resolves, so that they keep their order among other patches. */
  expand(row: { view: View; id: string }): void;
  /** Absent unless that source is open, whole and current. */
  findingIds(source: SourceId): string[] | undefined;
  /** Marks the source's findings that are not among these. */
  markNew(input: { source: SourceId; seen: string[] }): void;
}

/** A gap may say how to raise a limit, and advice may name a command of the CLI. */
function worded(row: Row): Row {
  if (row.icon !== 'gap' && row.icon !== 'advice') return row;
  return { ...row, label: inEditorWords(row.label), tooltip: row.tooltip && inEditorWords(row.tooltip) };
}

export function treeService(engine: Engine): TreeService {
  const looked = new Map<string, ReadonlySet<string>>();
  let isFleet = false;
  const sources = (): TreeSource[] =>
    engine.sources.map((held) => ({
      ...held,
      seen: held.session.link().state === 'loading' ? undefined : looked.get(held.source.key),
    }));
  const views = {
    clusters: new ShownRows('clusters', () => clustersView(sources(), isFleet)),
    findings: new ShownRows('findings', () => findingsView(sources(), isFleet)),
  };

  function send(patches: RowPatch[]): void {
    const payload = patches.map((patch) => ({ ...patch, changed: patch.changed.map(worded) }));
    if (payload.length > 0) engine.emit({ type: 'event', name: 'rows', payload });
  }

  const update = (): void => send(Object.values(views).flatMap((view) => view.update()));
  engine.onChange(update);
  return {
    arrange(wanted) {
      if (isFleet === wanted) return;
      isFleet = wanted;
      update();
    },
    expand: ({ view, id }) => send(views[view].update(id)),
    findingIds(source) {
      const session = engine.find(source);
      return session?.link().state === 'current' ? session.report().findings.map(({ id }) => id) : undefined;
    },
    markNew({ source, seen }) {
      looked.set(source.key, new Set(seen));
      update();
    },
  };
}
