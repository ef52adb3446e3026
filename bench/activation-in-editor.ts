// VS Code's own figure for an extension includes whatever else loads meanwhile, so this times a second, cold copy.
import { readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { setTimeout as sleep } from 'node:timers/promises';
import { compileFunction } from 'node:vm';
import { extension } from '../test/editor/harness/host';
import type { Figure } from './measure';

const RUNS = 5;

describe('activation', () => {
  it('is measured', async () => {
    const { context } = (await extension()).refloat;
    const path = context.asAbsolutePath('dist/extension.js');
    const times = [];
    for (let run = 0; run < RUNS; run++) {
      for (const registered of context.subscriptions.splice(0)) registered.dispose();
      await sleep(run === 0 ? 3000 : 500);
      const started = performance.now();
      const bundle = { exports: {} as any };
      // The comment keeps V8 from reusing what it compiled before.
      const load = compileFunction(`${readFileSync(path, 'utf8')}\n// ${run}`, ['module', 'exports', 'require']);
      load(bundle, bundle.exports, createRequire(path));
      bundle.exports.activate(context);
      times.push(performance.now() - started);
    }
    const figures: Figure[] = [{ what: `slowest of ${RUNS}`, value: Math.max(...times), unit: 'ms', atMost: 50 }];
    writeFileSync(process.env.REFLOAT_FIGURES!, JSON.stringify(figures));
  });
});
