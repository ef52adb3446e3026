import assert from 'node:assert/strict';
import { openSession } from '../../../src/app/open';
import type { RowNode } from '../../../src/present/rows/node';
import { clustersView, findingsView } from '../../../src/present/rows/source-rows';
import { withSilences } from '../../../src/present/silences';
import { snapshotFolder } from '../../lab/case-files';

const STUCK = 'endpoint-service-active-connections';

async function sourceOf(name: string, folder: string, ...codes: string[]) {
  const silences = codes.map((code, line) => ({ reason: code, code, path: 'silences.yaml', line }));
  const session = await openSession(
    { type: 'dump', paths: [snapshotFolder(folder)] },
    { review: (opened, report) => withSilences(opened, report, silences) },
  );
  await session.settled;
  return { entry: name, source: { key: name, name }, session, followsGuests: false };
}

const everyRow = (node: RowNode): RowNode[] => [node, ...(node.children?.() ?? []).flatMap(everyRow)];

describe('the rows of several sources', () => {
  it('each carry their own source, at every depth', async () => {
    const sources = await Promise.all([sourceOf('a', STUCK), sourceOf('b', STUCK)]);
    const [shared, ...own] = findingsView(sources, true);
    for (const top of [...clustersView(sources, true), ...own, ...shared!.children!()]) {
      const keys = new Set(everyRow(top).map(({ source }) => source?.key));
      assert.deepEqual([...keys], [top.label[0]]);
    }
  });

  it('mark a shared cause as new where one of its findings is', async () => {
    const [a, b] = await Promise.all([sourceOf('a', STUCK), sourceOf('b', STUCK)]);
    const seen = new Set(a.session.report().findings.map(({ id }) => id));
    const [shared] = findingsView(
      [
        { ...a, seen },
        { ...b, seen: new Set<string>() },
      ],
      true,
    );
    assert.deepEqual(
      [shared!, ...shared!.children!()].map(({ mark }) => mark?.badge),
      ['N', undefined, 'N'],
    );
  });

  it('call a silence unused once, and only if no source uses it', async () => {
    const codes = ['dependency-in-use', 'paused'];
    const sources = await Promise.all([sourceOf('a', STUCK, ...codes), sourceOf('b', 'healthy-hosted-aws', ...codes)]);
    const unused = findingsView(sources, true)
      .flatMap(everyRow)
      .filter(({ label }) => label === 'Matches nothing');
    assert.deepEqual(
      unused.map(({ description }) => description),
      ['“paused” (silences.yaml:1)'],
    );
  });
});
