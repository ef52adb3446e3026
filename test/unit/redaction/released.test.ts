import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { openSession } from '../../../src/app/open';
import { pastRun, pastRuns } from '../../../src/plans';
import { ROOT } from '../../lab/process';

const RELEASED = join(ROOT, 'test', 'released');

for (const release of readdirSync(RELEASED)) {
  describe(`what release ${release} stored`, () => {
    it('opens as a capture with every object and log entry as it was', async () => {
      const folder = join(RELEASED, release, 'capture');
      const [site] = JSON.parse(readFileSync(join(folder, 'refloat-capture.json'), 'utf8')).sites;
      const session = await openSession({ type: 'dump', paths: [folder] });
      await session.settled;
      const { snapshot } = session.site().source;
      const objects = snapshot.kinds().flatMap((kind) => snapshot.list(kind));
      assert.deepEqual(
        objects,
        site.objects.map(({ object }: any) => object),
      );
      assert.deepEqual(JSON.parse(JSON.stringify(snapshot.logs())), site.logs);
    });

    it('opens as a journal with every entry as it was', async () => {
      const state = join(RELEASED, release, 'state');
      const [run] = await pastRuns(state);
      const lines = readFileSync(run!.path, 'utf8').trim().split('\n');
      assert.deepEqual(
        (await pastRun(run!.id, state)).entries,
        lines.map((line) => JSON.parse(line)),
      );
    });
  });
}
