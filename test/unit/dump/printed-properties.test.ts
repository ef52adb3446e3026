import assert from 'node:assert/strict';
import fc from 'fast-check';
import { readTranscript } from '../../../src/dump/formats/transcript';
import { limitsWith } from '../../../src/dump/limits';
import { UserError } from '../../../src/model/error';
import { openText, table } from './printed';
import { objectsOf, yaml } from './samples';
import { workOf } from './work';

const RUNS = { seed: 1, numRuns: Number(process.env.REFLOAT_FUZZ_RUNS ?? 60) };
const LIMITS = limitsWith(undefined);

interface Item {
  name: string;
  message: string;
}

/** Each writes its items so that every name must come back as an object, and every message in it or in a log. */
const FORMATS: Record<string, (items: Item[]) => string> = {
  table: (items) =>
    table(
      ['NAME', 'VERSION', 'AVAILABLE', 'PROGRESSING', 'DEGRADED', 'SINCE', 'MESSAGE'],
      ...items.map(({ name, message }, index) => [
        name,
        index % 2 ? '' : '4.1.2',
        'False',
        'True',
        'False',
        '5m',
        message,
      ]),
    ),
  'table of events': (items) =>
    table(
      ['LAST SEEN', 'TYPE', 'REASON', 'OBJECT', 'MESSAGE'],
      ...items.map(({ name, message }) => ['5m', 'Warning', 'Failed', `pod/${name}`, message]),
    ),
  "custom resource's description": (items) =>
    items
      .map(
        ({ name, message }) =>
          `Name:         ${name}\nNamespace:    a\nAPI Version:  a.io/v1\nKind:         A\nMetadata:\n  UID:  ${name}\nStatus:\n  Conditions:\n    Message:  it says\n* ${message}\n    Status:   False\n    Type:     Ready\nEvents:  <none>\n\n\n`,
      )
      .join(''),
  "Pod's description": (items) =>
    items
      .map(
        ({ name, message }) =>
          `Name:       ${name}\nNamespace:  a\nNode:       n/\nStatus:     Pending\nContainers:\n  c:\n    State:  Waiting\nEvents:\n  Type     Reason  Age  From     Message\n  ----     ------  ---  ----     -------\n  Warning  Failed  5m   kubelet  ${message}\n\n`,
      )
      .join(''),
  tree: (items) =>
    table(
      ['NAME', 'READY', 'SEVERITY', 'REASON', 'SINCE', 'MESSAGE'],
      ['Cluster/the-cluster', 'True', '', '', '5m'],
      ...items.map(({ name, message }) => [`├─Machine/${name}`, 'False', 'Error', 'Failed', '5m', message]),
    ),
  status: (items) =>
    items
      .map(
        ({ name, message }) =>
          `$ oc get hc ${name} -o yaml | tail\n${yaml({ status: { conditions: [{ message, status: 'False', type: 'Available' }] } })}`,
      )
      .join(''),
  log: (items) =>
    `$ oc logs a\n${items.map(({ name, message }) => `${JSON.stringify({ level: 'error', ts: 1.7e9, msg: message, controllerKind: 'A', name })}\n`).join('')}`,
};

const word = fc.constantFrom(
  'Name:',
  'NAME',
  'True',
  '5m',
  'oc',
  'get',
  'Status:',
  'a/b',
  '"x"',
  '-',
  'é',
  '{',
  '#',
  'Events:',
  '0/1',
  '<none>',
);
const items = fc
  .array(fc.array(word, { maxLength: 8 }), { minLength: 1, maxLength: 5 })
  .map((all) => all.map((words, index) => ({ name: `item-${index}`, message: ['it', ...words, 'failed'].join(' ') })));
const noise = fc.oneof(
  word,
  fc.constantFrom('\n', '\n\n', '\t', '   ', '```', '\n$ oc get pods\n', '__proto__:  a', '└─', '99999y'),
  fc.string(),
);

function assertLinear(textOf: (size: number) => string) {
  const [small = 0, large = 0] = [100, 800].map(textOf).map((text) => workOf(() => readTranscript(text, LIMITS)));
  assert.ok(large < small * 8 * 1.3, `${small} grew to ${large}`);
}

for (const [format, print] of Object.entries(FORMATS))
  describe(`the reader of a ${format}`, () => {
    it('loses no name and no message', () =>
      fc.assert(
        fc.asyncProperty(items, async (some) => {
          const { source } = (await openText(print(some))).site();
          const read = JSON.stringify([objectsOf(source), source.snapshot.logs()]);
          for (const { name, message } of some) {
            assert.ok(
              objectsOf(source).some(({ metadata }) => metadata.name === name),
              name,
            );
            assert.ok(read.includes(JSON.stringify(message).slice(1, -1)), message);
          }
        }),
        RUNS,
      ));

    it('never crashes on damage, and never calls what is left whole', () =>
      fc.assert(
        fc.asyncProperty(
          items,
          fc.array(fc.tuple(fc.nat(), fc.nat(30), noise), { minLength: 1, maxLength: 4 }),
          async (some, edits) => {
            const text = edits.reduce(
              (old, [at, cut, put]) => old.slice(0, at % old.length) + put + old.slice((at % old.length) + cut),
              print(some),
            );
            const session = await openText(text || '?').catch((error) => assert.ok(error instanceof UserError, error));
            assert.ok(!session || session.report().gaps.length > 0);
          },
        ),
        RUNS,
      ));

    it('does work in proportion to its text', () =>
      assertLinear((length) =>
        print(Array.from({ length }, (_, index) => ({ name: `item-${index}`, message: 'it failed' }))),
      ));
  });

describe('the reader of a transcript', () => {
  it('does work in proportion to its text, whatever lines it repeats', () => {
    const lines = [
      ...new Set(Object.values(FORMATS).flatMap((print) => print([{ name: 'a', message: 'b' }]).split('\n'))),
      'words',
      '```',
    ];
    const some = fc
      .array(fc.constantFrom(...lines), { minLength: 1, maxLength: 4 })
      .map((picked) => `${picked.join('\n')}\n`);
    fc.assert(
      fc.property(some, some, (start, repeated) => assertLinear((times) => start + repeated.repeat(times))),
      RUNS,
    );
  });
});
