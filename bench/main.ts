// npm run bench -- [ROW...] [--clusters N] [--runs N] [--minutes N]
import { cpus, totalmem } from 'node:os';
import { parseArgs } from 'node:util';
import { actions, commands } from './commands';
import { contexts } from './contexts';
import { dump, log, tenfoldDump } from './dump';
import { editor } from './editor';
import { inEditor } from './in-editor';
import { leaks } from './leaks';
import { list } from './list';
import { churn, faults, live } from './live';
import type { Figure, Row } from './measure';
import { mustGather } from './must-gather';
import { brokenClusters, events, machines } from './search';

const ROWS: Record<string, Row> = {
  'must-gather': mustGather,
  dump,
  'dump-x10': tenfoldDump,
  log,
  list,
  events,
  machines,
  broken: brokenClusters,
  commands,
  actions,
  live,
  contexts,
  faults,
  churn,
  leaks,
  activation: inEditor('activation-in-editor.ts'),
  editor,
  typing: inEditor('typing-in-editor.ts'),
};

function isMissed({ value, atMost }: Figure) {
  return atMost !== undefined && !(value <= atMost);
}

function tableRow(row: string, figure: Figure) {
  const target = figure.atMost === undefined ? '' : `${figure.atMost}${isMissed(figure) ? ' MISSED' : ''}`;
  return `| ${row} | ${figure.what} | ${`${Number(figure.value.toPrecision(3))} ${figure.unit}`.trim()} | ${target} |`;
}

async function main() {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { clusters: { type: 'string' }, minutes: { type: 'string' }, runs: { type: 'string', default: '3' } },
  });
  const names = positionals.length > 0 ? positionals : Object.keys(ROWS);
  const unknown = names.find((name) => !(name in ROWS));
  if (unknown) throw new Error(`There is no row "${unknown}". The rows are ${Object.keys(ROWS).join(', ')}.`);
  const [clusters, minutes] = [values.clusters, values.minutes].map((text) => (text ? Number(text) : undefined));
  const options = { clusters, minutes, runs: Number(values.runs) };

  console.log(
    `${cpus().length} x ${cpus()[0]?.model}, ${Math.round(totalmem() / 2 ** 30)} GB, Node ${process.version}\n`,
  );
  console.log('| row | what | measured | at most |\n| --- | --- | --- | --- |');
  const figures: Figure[] = [];
  for (const name of names) {
    const started = performance.now();
    for (const figure of await ROWS[name]!(options)) {
      console.log(tableRow(name, figure));
      figures.push(figure);
    }
    console.log(tableRow(name, { what: 'the row took', value: (performance.now() - started) / 1000, unit: 's' }));
  }
  return figures.some(isMissed) ? 1 : 0;
}

// Exiting ends the servers that a row started.
main().then(
  (code) => process.exit(code),
  (error: unknown) => {
    console.error(error);
    process.exit(2);
  },
);
