// npm run generate: rewrites the docs' tables and the reader's role from the packs. With --check, only compares.
import { readFileSync, writeFileSync } from 'node:fs';
import { generatedPages } from './pack-docs.mjs';

for (const { path, text } of generatedPages()) {
  if (readFileSync(path, 'utf8') === text) continue;
  if (process.argv.includes('--check')) {
    console.error(`${path} is out of date. Run: npm run generate`);
    process.exitCode = 1;
  } else writeFileSync(path, text);
}
