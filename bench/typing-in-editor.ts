import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { monitorEventLoopDelay } from 'node:perf_hooks';
import { setTimeout as sleep } from 'node:timers/promises';
import * as vscode from 'vscode';
import { stringify } from 'yaml';
import { openCase, openFile, run } from '../test/editor/harness/host';
import { readCase } from '../test/lab/case-files';
import { eventually } from '../test/lab/eventually';
import { median, type Figure } from './measure';

const CASE = 'endpoint-service-active-connections';
const LINES = 5000;
const BETWEEN_KEYS = 80;
const WORDS = ['soon', 'later', 'tomorrow', 'whenever', 'someday', 'never'];

/** The case's own objects, so that each has a lens, under a NodePool to type in. */
function objects() {
  const found = readCase(CASE).objects;
  const pool = { apiVersion: 'hypershift.openshift.io/v1beta1', kind: 'NodePool', metadata: { name: 'typed' } };
  const chosen: object[] = [{ ...pool, spec: { pausedUntil: 'x' } }];
  for (let index = 0; stringify(chosen).split('\n').length < LINES; index++) chosen.push(found[index % found.length]);
  return chosen;
}

async function typeInto(layout: string, text: string): Promise<Figure[]> {
  const editor = await openFile(`${layout}.yaml`, text);
  const { document } = editor;
  const shows = (value: string) =>
    vscode.languages.getDiagnostics(document.uri).some(({ message }) => message.includes(`"${value}"`));
  let value = 'x';
  await eventually(() => assert.ok(shows(value)));
  const end = document.positionAt(text.indexOf('pausedUntil: x') + 'pausedUntil: x'.length);
  editor.selection = new vscode.Selection(end, end);
  await sleep(2000);

  const stalls = monitorEventLoopDelay({ resolution: 1 });
  stalls.enable();
  const waits: number[] = [];
  for (const word of WORDS) {
    for (const key of word) {
      await sleep(BETWEEN_KEYS);
      await run('type', { text: key });
    }
    value += word;
    const typed = performance.now();
    while (!shows(value)) await sleep(5);
    waits.push(performance.now() - typed);
  }
  stalls.disable();
  await run('workbench.action.revertAndCloseActiveEditor');
  return [
    { what: `${layout}: longest stall of the extension host`, value: stalls.max / 1e6, unit: 'ms', atMost: 50 },
    { what: `${layout}: last key to its problem, median`, value: median(waits), unit: 'ms', atMost: 150 },
  ];
}

describe('typing in a 5,000-line manifest', () => {
  it('is measured', async () => {
    await openCase(CASE);
    const items = objects();
    const figures = [
      ...(await typeInto('documents', items.map((item) => stringify(item)).join('---\n'))),
      ...(await typeInto(
        'one List',
        stringify({ apiVersion: 'v1', items, kind: 'List' }, { aliasDuplicateObjects: false }),
      )),
    ];
    writeFileSync(process.env.REFLOAT_FIGURES!, JSON.stringify(figures));
  });
});
