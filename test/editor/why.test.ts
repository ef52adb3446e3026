import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import { repeatUntil, shows } from './harness/gesture';
import { openCase, rowAt, rows, run, workbench } from './harness/host';

async function openPanel() {
  const ui = await workbench();
  await openCase('endpoint-service-active-connections');
  const row = await rowAt('clusters', 'saltmarsh');
  // A webview whose service worker fails to start stays empty until it is opened again.
  await repeatUntil(
    async (options) => {
      await run('workbench.action.closeAllEditors');
      await ui.page.locator('iframe.webview').first().waitFor({ state: 'detached' });
      await run('refloat.why', row);
      await ui.webview.locator('.node.cause').waitFor({ timeout: 5 * options.timeout });
    },
    shows(ui.webview.locator('.node.cause')),
  );
  return ui.webview;
}

const shownText = (language: string) =>
  vscode.window.visibleTextEditors
    .filter(({ document }) => document.languageId === language)
    .map(({ document }) => document.getText())
    .join('\n');

describe('the Why? panel', () => {
  it('shows the sentence, the cause, the current step and the remedy', async () => {
    const panel = await openPanel();
    assert.match(await panel.locator('header').innerText(), /existing active VPC Endpoint connections/);
    assert.match(
      (await panel.locator('.node.cause').getAttribute('aria-label')) ?? '',
      /AWSEndpointService.*private-router/,
    );
    assert.equal(await panel.locator('[aria-current="step"]').count(), 1);
    assert.ok((await panel.locator('.timeline li').count()) > 1);
    assert.match(await panel.locator('button.primary').innerText(), /Force Endpoint Cleanup/);
  });

  it('opens the cause from the keyboard, and the log from its evidence', async () => {
    const panel = await openPanel();
    await repeatUntil(
      async (options) => {
        await panel.locator('.node').first().press('End', options);
        await panel.locator('.node.cause:focus').press('Enter', options);
      },
      () => assert.match(shownText('yaml'), /^kind: AWSEndpointService$/m),
    );
    await repeatUntil(
      (options) => panel.locator('.evidence button', { hasText: /^Log/ }).first().click(options),
      () => assert.match(shownText('refloat-log'), /existing active VPC Endpoint connections/),
    );
  });

  it('says so when its source is no longer open', async () => {
    const panel = await openPanel();
    await openCase('healthy-hosted-aws');
    await panel.locator('.notice', { hasText: 'no longer open' }).waitFor();
  });

  it('copies the whole report from the title menu, whichever row was clicked last', async () => {
    const ui = await workbench();
    await run('refloat.openDemo');
    const [first] = await rows('findings');
    const log = (await rows('findings', first!.label, 'Evidence')).find(({ action }) => action?.type === 'log');
    for (const row of [log, first]) {
      await vscode.env.clipboard.writeText('');
      await repeatUntil(
        async (options) => {
          await ui.page.keyboard.press('Escape');
          await ui.row('Findings', first!.label).click(options);
          if (row === log) await run('refloat.copyReport', row);
          else {
            await ui.view('Findings').getByRole('button', { name: 'More Actions' }).click(options);
            await ui.page.getByRole('menuitem', { name: 'Copy Report' }).click({ ...options, delay: 200 });
          }
        },
        async () => assert.match(await vscode.env.clipboard.readText(), /^## 3\. /m),
      );
      assert.doesNotMatch(await vscode.env.clipboard.readText(), /covers only/);
    }
  });

  it('says that a report is a part, and gives the whole one for a finding that has cleared', async () => {
    await run('refloat.openDemo');
    const [first] = await rows('findings');
    const copies = (subject: unknown, text: RegExp) =>
      repeatUntil(
        () => run('refloat.copyReport', subject),
        async () => assert.match(await vscode.env.clipboard.readText(), text),
      );
    await copies(first, /This covers only one finding of .* demo has \d+ findings/);
    await copies({ ...first, finding: 'cleared' }, /is no longer reported\. This is the whole report[^]*^## 3\. /m);
  });

  it('copies a report for a ticket', async () => {
    await openCase('endpoint-service-active-connections');
    await repeatUntil(
      () => run('refloat.copyReport'),
      async () => assert.match(await vscode.env.clipboard.readText(), /^# Refloat report[^]*### Evidence/),
    );
  });
});
