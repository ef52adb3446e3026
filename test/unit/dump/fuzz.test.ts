import fc from 'fast-check';
import { dump, load } from 'js-yaml';
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseBlockYaml } from '../../../src/dump/block-yaml';
import { DEFAULT_LIMITS } from '../../../src/dump/limits';
import { readOutputs } from '../../../src/dump/objects';
import { redactObject } from '../../../src/redaction/redact';
import { ROOT } from '../../lab/process';
import { json, listOf, pod, yaml } from './samples';

const RUNS = { seed: 1, numRuns: Number(process.env.REFLOAT_FUZZ_RUNS ?? 2000) };
const full = (text: string) => load(text, { json: true, maxAliases: 0 });
const quick = (text: string) => parseBlockYaml(text, full, 100);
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
const written = fc
  .tuple(value, fc.boolean())
  .map(([spec, seqNoIndent]) => dump({ spec, last: 'x' }, { seqNoIndent, lineWidth: 30, noRefs: true }));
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

describe('the quick YAML reader', () => {
  it('reads every YAML file of the cases itself, as js-yaml does', () => {
    const folder = join(ROOT, 'test', 'cases', 'reported');
    const files = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((file) => file.endsWith('.yaml'));
    const documents = files
      .flatMap((file) => readFileSync(join(folder, file), 'utf8').split(/^---\n/m))
      .filter(Boolean);
    assert.ok(documents.length > 100);
    for (const text of documents) assert.deepEqual(quick(text), full(text));
  });

  it('either declines a text or reads it as js-yaml does', () => {
    const lines = fc
      .array(fc.tuple(fc.constantFrom('a: ', 'b:', '  c: ', '- ', '  - ', '- d: ', '    ', ''), awkward))
      .map((all) => all.map((line) => `${line.join('')}\n`).join(''));
    const literals = fc
      .tuple(
        fc.constantFrom('a: |\n  x', 'a: |-\n  # x', 'a:\n- b: |\n    x', 'a:\n  b: |-\n   x'),
        fc.array(fc.tuple(fc.constantFrom('\n', '\n ', '\n  ', '\n    '), awkward), { maxLength: 3 }),
        fc.constantFrom('', '\n', '\n\n', '\nz: 1\n'),
      )
      .map((parts) => parts.flat(2).join(''));
    const property = fc.property(fc.oneof(written, edited(written), lines, literals), (text) => {
      const read = quick(text);
      if (read !== undefined && text.trim() !== '') assert.deepEqual(read, full(text));
    });
    fc.assert(property, RUNS);
  });

  it('keeps of managedFields what a full parse keeps', () => {
    const fieldsV1 = {
      'f:metadata': { 'f:finalizers': { '.': {}, 'v:"a.io/duty"': {} }, 'f:labels': { 'f:a': {} } },
      'f:spec': { 'f:finalizers': { 'v:"kubernetes"': {} } },
    };
    const managedFields = [
      { apiVersion: 'v1', fieldsType: 'FieldsV1', fieldsV1, manager: 'operator', time: '2026-01-01T00:00:00Z' },
      {
        fieldsV1: { 'f:status': { 'f:conditions': { 'k:{"type":"Ready"}': {} } } },
        manager: 'kubelet',
        subresource: 'status',
      },
      { fieldsV1: { 'f:spec': {} }, manager: 'kubectl' },
    ];
    const object = { ...pod('a'), metadata: { managedFields, name: 'a' } };
    for (const text of [yaml(object), yaml(listOf([object])), dump(object)])
      assert.deepEqual(objectsIn(text), [redactObject(object)]);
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
