// Each file in archives/ is one tar, of INSPECTION, as that program compresses it.
import assert from 'node:assert/strict';
import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { openDump } from '../../../src/dump/open';
import { KINDS } from '../../../src/packs';
import { INSPECTION, namesOf, objectsOf, open, pod, tar, write, yaml } from './samples';

const GOOD = { 'good.yaml': yaml(pod('good')) };
const sample = (name: string) => readFileSync(join(__dirname, 'archives', name));

for (const ending of ['xz', 'bz2', 'zst']) {
  describe(`a .tar.${ending}`, () => {
    const archive = sample(`inspection.tar.${ending}`);

    it('gives what its folder gives, also inside another archive', async () => {
      const source = await open({ 'outer.tar': await tar({ inner: archive }) });
      assert.deepEqual(objectsOf(source), objectsOf(await open(INSPECTION)));
      assert.deepEqual([source.snapshot.logs().length, source.snapshot.gaps()], [1, []]);
    });

    it('is a gap when it is cut, or damaged', async () => {
      const damaged = Buffer.from(archive).fill(0xff, 40, 120);
      const source = await open({ ...GOOD, cut: archive.subarray(0, -20), damaged });
      assert.deepEqual(
        source.snapshot.gaps().map(({ path }) => path?.split('/').at(-1)),
        ['cut', 'damaged'],
      );
      assert.equal(source.snapshot.gaps()[0]?.reason, 'cut-short');
    });
  });
}

describe('compressed files', () => {
  it('are refused when they expand too far', async () => {
    const { snapshot } = await open({ ...GOOD, 'a.log.zst': sample('endless.log.zst') });
    assert.match(snapshot.gaps().at(-1)!.message, /--limit expansion=/);
  });

  it('lose nothing in silence when two were joined', async () => {
    for (const ending of ['xz', 'bz2', 'zst']) {
      const source = await open({
        joined: Buffer.concat([sample(`a.yaml.${ending}`), sample(`b.yaml.${ending}`)]),
        ...GOOD,
      });
      assert.ok(namesOf(source).includes('b') || /joined/.test(source.snapshot.gaps()[0]!.message), ending);
    }
  });
});

describe('a tar', () => {
  it('is passed over once: its logs are there after it has gone', async () => {
    const path = join(write({ 'a.tar.gz': gzipSync(await tar(INSPECTION)) }), 'a.tar.gz');
    const source = (await openDump([path], { kinds: KINDS }))[0]!;
    rmSync(path);
    await source.satisfy([{ type: 'logs', namespace: 'ns', pod: 'web' }]);
    assert.equal(source.snapshot.logs('ns', 'web')[0]?.records.length, 1);
  });
});
