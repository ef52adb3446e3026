import fc from 'fast-check';
import { dump, load } from 'js-yaml';
import assert from 'node:assert/strict';
import { DEFAULT_LIMITS } from '../../../src/dump/limits';
import { readOutputs } from '../../../src/dump/objects';
import { redactObject } from '../../../src/redaction/redact';
import { json, listOf, pod, yaml } from './samples';

const RUNS = { seed: 1, numRuns: Number(process.env.REFLOAT_FUZZ_RUNS ?? 2000) };
const objectsIn = (text: string) =>
  readOutputs(text, DEFAULT_LIMITS).flatMap(({ objects }) => objects.map(({ object }) => object));

const TOKENS = [
  'a',
  'key',
  ':',
  ': ',
  ' ',
  '  ',
  '\n',
  '\n  ',
  '\n    ',
  '- ',
  '-',
  '#',
  ' #',
  '"',
  "'",
  '\\',
  '|',
  '>-',
  '|+',
  '{}',
  '[]',
  '{',
  '}',
  '[',
  ']',
  ',',
  '&a',
  '*a',
  '!',
  '?',
  '%',
  '\t',
  '~',
  'true',
  'True',
  'null',
  '0',
  '1',
  '10',
  '.',
  'e3',
  'E-',
  '+',
  "''",
  'x1',
  'o7',
  'b1',
  '_',
  '.inf',
  'é',
  '---',
  '<<',
  '__proto__',
];
const awkward = fc.array(fc.constantFrom(...TOKENS), { maxLength: 6 }).map((tokens) => tokens.join(''));
const { value } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 4 },
    awkward,
    fc.lorem({ maxCount: 12 }),
    fc.integer(),
    fc.boolean(),
    fc.constant(null),
    fc.array(tie('value'), { maxLength: 3 }),
    fc.dictionary(fc.oneof(awkward, fc.lorem({ maxCount: 1 })), tie('value'), { maxKeys: 4 }),
  ),
}));
const edited = (texts: fc.Arbitrary<string>) =>
  fc
    .tuple(texts, fc.array(fc.tuple(fc.nat(), fc.nat(3), awkward), { minLength: 1, maxLength: 2 }))
    .map(([text, edits]) =>
      edits.reduce(
        (result, [at, length, insert]) =>
          result.slice(0, at % (result.length + 1)) + insert + result.slice((at % (result.length + 1)) + length),
        text,
      ),
    );

describe('a file as kubectl wrote it', () => {
  it('gives what js-yaml gives, alone or in a list, whatever its strings hold', () => {
    const property = fc.property(value, fc.boolean(), (spec, seqNoIndent) => {
      const object = { ...pod('a'), spec };
      for (const whole of [object, listOf([object, pod('b')])]) {
        const text = dump(whole, { seqNoIndent, lineWidth: 30, noRefs: true });
        const loaded: any = load(text);
        assert.deepEqual(objectsIn(text), (loaded.items ?? [loaded]).map(redactObject));
      }
    });
    fc.assert(property, { ...RUNS, numRuns: RUNS.numRuns / 4 });
  });
});

describe('reading saved output', () => {
  const pods = [pod('a'), pod('b'), pod('c')];
  const lists = [yaml(listOf(pods)), json(listOf(pods))];

  it('gives whole objects and a problem, wherever a list is cut', () => {
    for (const text of lists) {
      for (let length = 'apiVersion: v'.length; length < text.lastIndexOf('List'); length++) {
        const cut = text.slice(0, length);
        const objects = objectsIn(cut);
        assert.deepEqual(objects, pods.slice(0, objects.length), cut);
        assert.ok(
          readOutputs(cut, DEFAULT_LIMITS).some(({ problems }) => problems.length > 0),
          cut,
        );
      }
    }
  });

  it('never throws, and reports a problem only at a line that is there', () => {
    const property = fc.property(
      fc.oneof(edited(fc.constantFrom(...lists, lists.join(''))), fc.string({ unit: 'binary' })),
      (text) => {
        for (const { line = 1 } of readOutputs(text, DEFAULT_LIMITS).flatMap(({ problems }) => problems))
          assert.ok(line >= 1 && line <= text.split(/\r|\n/).length);
      },
    );
    fc.assert(property, RUNS);
  });

  it('reads any JSON item as JSON.parse does', () => {
    const property = fc.property(fc.jsonValue(), fc.nat(4), (spec, indent) => {
      const text = JSON.stringify(listOf([{ ...pod('a'), spec }, pod('b')]), undefined, indent);
      assert.deepEqual(objectsIn(text), JSON.parse(text).items.map(redactObject));
    });
    fc.assert(property, { ...RUNS, numRuns: RUNS.numRuns / 4 });
  });
});
