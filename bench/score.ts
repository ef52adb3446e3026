// npm run score -- [FOLDER]... [--as-user]
// Diagnoses each case in the folders (default: every pack's), and counts the right answers.
import { basename } from 'node:path';
import { parseArgs } from 'node:util';
import { casesIn, runCase } from '../src/app/packs/cases';
import { findingsText } from '../src/cli/findings-text';

async function main(): Promise<void> {
  const { values, positionals } = parseArgs({ allowPositionals: true, options: { 'as-user': { type: 'boolean' } } });
  const tally = { failing: { right: 0, all: 0 }, healthy: { right: 0, all: 0 } };
  for (const folder of (positionals.length > 0 ? positionals : ['src/packs']).flatMap(casesIn)) {
    const { healthy, failure: miss } = await runCase(folder, { asUser: values['as-user'] ? findingsText : undefined });
    const side = tally[healthy ? 'healthy' : 'failing'];
    side.all += 1;
    if (miss) console.log(`${basename(folder)}: ${miss.slice(0, 200)}`);
    else side.right += 1;
  }
  console.log(
    Object.entries(tally)
      .map(([name, { right, all }]) => `${right} of ${all} ${name} cases right`)
      .join(', '),
  );
}

void main();
