import fc from 'fast-check';
import assert from 'node:assert/strict';
import { DEFAULT_LIMITS } from '../../../src/dump/limits';
import { readOutputs, type Output } from '../../../src/dump/objects';
import { joinPages, Pager } from '../../../src/dump/pages';
import { decodeText } from '../../../src/text/input';
import { json, listOf, namesOf, open, pod, POD, yaml } from './samples';

const pods = (count: number, prefix = 'p') => Array.from({ length: count }, (_, index) => pod(`${prefix}${index}`));
const kindless = (count: number) => pods(count).map(({ apiVersion: _version, kind: _kind, ...rest }) => rest);

const FILES: Record<string, string> = {
  'a YAML list': yaml(listOf(pods(30))),
  'a typed YAML list': `---\n${yaml(listOf(pods(30), 'PodList'))}`,
  'a YAML list that names its kind first': yaml({ apiVersion: 'v1', kind: 'PodList', items: kindless(30) }),
  'a JSON list': json(listOf(pods(30))),
  "the server's own JSON": JSON.stringify({ kind: 'PodList', apiVersion: 'v1', metadata: {}, items: kindless(30) }),
  'YAML documents': pods(30).map(yaml).join('---\n'),
  'JSON objects': pods(30).map(json).join(''),
  'two YAML lists': yaml(listOf(pods(15))) + yaml(listOf(pods(15, 'q'))),
  'two JSON lists': json(listOf(pods(15))) + json(listOf(pods(15, 'q'))),
  'a list with Windows line ends': yaml(listOf(pods(30))).replaceAll('\n', '\r\n'),
  'a list with a bad item': yaml(listOf(pods(30))).replace('uid: uid-p17', 'uid: "uid-p17'),
};

function inPages(bytes: Buffer, chunkLength: number) {
  const pager = new Pager(600);
  const pages = [];
  for (let start = 0; start < bytes.length; start += chunkLength)
    pages.push(pager.add(bytes.subarray(start, start + chunkLength)));
  const all = [...pages.filter((page) => page !== undefined), pager.lastPage()];
  const outputs = joinPages(all.map((page) => ({ ...page, outputs: readOutputs(page.text, DEFAULT_LIMITS) })));
  return { outputs, longest: Math.max(...all.map(({ text }) => text.length)) };
}

const told = (outputs: Output[]) => ({
  objects: outputs.flatMap(({ objects }) => objects),
  // That doubt is dropped for a last line that the text has had before, and a page has had fewer.
  problems: outputs.flatMap(({ problems }) =>
    problems.flatMap(({ reason, line }) => (reason === 'perhaps-cut' ? [] : [reason, line])),
  ),
  wholeLists: outputs
    .filter(({ isWholeList }) => isWholeList)
    .map(({ objects, listOf: kind }) => [objects.length, kind]),
});

describe('a large file, read in pages', () => {
  for (const [form, text] of Object.entries(FILES))
    it(`gives the objects, lines and problems of the whole, wherever it is cut: ${form}`, () => {
      const property = fc.property(fc.integer({ min: 7, max: 900 }), fc.option(fc.nat(text.length)), (chunk, cut) => {
        const bytes = Buffer.from(text).subarray(0, cut ?? undefined);
        const { outputs, longest } = inPages(bytes, chunk);
        assert.deepEqual(told(outputs), told(readOutputs(decodeText(bytes), DEFAULT_LIMITS)));
        assert.ok(longest < 5000);
      });
      fc.assert(property, { seed: 1, numRuns: 60, examples: [[100, null]] });
    });

  it('may be UTF-16', () => {
    const { outputs } = inPages(Buffer.from(`\uFEFF${FILES['a YAML list']}`, 'utf16le'), 333);
    assert.deepEqual(
      outputs.flatMap(({ objects }) => objects.map(({ object }) => object)),
      pods(30),
    );
  });

  it('keeps an anchor with its aliases', () => {
    const text = FILES['a YAML list']!.replace('namespace: ns', 'namespace: &n ns').replace(
      /namespace: ns/g,
      'namespace: *n',
    );
    assert.equal(told(inPages(Buffer.from(text), 100).outputs).objects.length, 30);
  });
});

describe('a dump so large that threads parse it', () => {
  it('loses no object, keeps their order, and names each file that it could not read', async () => {
    const padded = (name: string, namespace: string) => ({ ...pod(name, namespace), text: 'x '.repeat(10_000) });
    const names = Array.from({ length: 600 }, (_, index) => `p${1000 + index}`);
    const source = await open({
      'a.json': json(listOf(names.slice(300).map((name) => padded(name, 'other')))),
      ...Object.fromEntries(
        names.slice(0, 300).map((name) => [`namespaces/ns/core/pods/${name}.yaml`, yaml(padded(name, 'ns'))]),
      ),
      'namespaces/ns/core/pods/p1100-cut.yaml': 'apiVersion: v1\nkind: Po',
    });
    assert.deepEqual(namesOf(source), names);
    assert.deepEqual(
      source.snapshot.list(POD, 'ns').map(({ metadata }) => metadata.name),
      names.slice(0, 300),
    );
    assert.deepEqual(
      source.snapshot.gaps().map(({ reason, path }) => [reason, path?.split('/').at(-1)]),
      [['cut-short', 'p1100-cut.yaml']],
    );
  });
});
