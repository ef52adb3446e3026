import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { chromium, type Page } from 'playwright-core';
import { eventually } from '../../lab/eventually';
import { hides, PATIENCE, repeatUntil, shows } from './gesture';

export const THEMES = {
  light: { name: 'Light Modern', className: 'vs' },
  dark: { name: 'Dark Modern', className: 'vs-dark' },
  'high-contrast': { name: 'Dark High Contrast', className: 'hc-black' },
};

/** What a user sees and clicks in a VS Code window. Every method waits for what it needs. */
export class Workbench {
  constructor(readonly page: Page) {
    page.setDefaultTimeout(PATIENCE);
  }

  static async attach(debugPort: number) {
    const browser = await chromium.connectOverCDP(`http://127.0.0.1:${debugPort}`, { timeout: PATIENCE });
    return new Workbench(browser.contexts()[0]!.pages()[0]!);
  }

  get prompt() {
    return this.page.locator('.quick-input-widget');
  }

  get statusBar() {
    return this.page.locator('.part.statusbar');
  }

  get editor() {
    return this.page.locator('.editor-group-container.active');
  }

  /** The content of the webview that is showing. */
  get webview() {
    return this.page.locator('iframe.webview.ready').last().contentFrame().frameLocator('#active-frame');
  }

  /** Waits for it in the notification centre, since a toast fades, and one that follows others too soon never shows. */
  async notification(text: string | RegExp, { timeout = PATIENCE } = {}) {
    const centre = this.page.locator('.notifications-center.visible');
    const item = centre.locator('.notification-list-item', { hasText: text }).first();
    await eventually(async () => {
      if (!(await centre.isVisible())) await this.page.locator('[id="status.notifications"]').click();
      await item.waitFor({ timeout: 2000 });
    }, timeout);
    return item;
  }

  /** A view of the side bar, by its title. */
  view(title: string) {
    return this.page.locator('.part.sidebar .pane', {
      has: this.page.locator(`.pane-header .title:text-is("${title}")`),
    });
  }

  row(viewTitle: string, text: string | RegExp) {
    return this.view(viewTitle).locator('.monaco-list-row', { hasText: text }).first();
  }

  async showSidebar() {
    const tab = this.page.locator('.activitybar [role="tab"]', { has: this.page.locator('a[aria-label^="Refloat"]') });
    await repeatUntil(
      async (options) => {
        if ((await tab.getAttribute('aria-selected', options)) !== 'true') await tab.click(options);
      },
      shows(this.view('Clusters')),
    );
  }

  /** Runs a command from the palette, by its title. */
  async command(title: string) {
    await this.statusBar.waitFor();
    let timeout = 1000;
    // A window that is still starting drops keys, and an open palette never learns of a new command.
    await eventually(async () => {
      timeout *= 2;
      if (await this.prompt.isVisible()) await this.page.keyboard.press('Escape');
      await this.page.keyboard.press('F1');
      await this.prompt.locator('input').fill(`>${title}`, { timeout });
      await this.choice(title).waitFor({ timeout });
    }, PATIENCE);
    await this.choice(title).click();
  }

  /** Chooses an item of the open quick pick. */
  async pick(text: string | RegExp) {
    const choice = this.choice(text);
    await choice.waitFor();
    await repeatUntil((options) => choice.click(options), hides(choice));
  }

  /** Ticks items of a quick pick that takes many, and accepts. */
  async tick(...texts: (string | RegExp)[]) {
    for (const choice of texts.map((text) => this.choice(text))) {
      const ticked = choice.locator('[aria-checked="true"]');
      await repeatUntil(async (options) => (await ticked.isVisible()) || choice.click(options), shows(ticked));
    }
    const accept = this.prompt.getByText('OK', { exact: true });
    await repeatUntil((options) => accept.click(options), hides(this.choice(texts[0]!)));
  }

  /** The input box whose title or prompt holds `question`. */
  input(question: string | RegExp) {
    return this.prompt.filter({ hasText: question }).locator('input[type="text"]');
  }

  /** Types into that box and presses Enter, until `effect` shows: by default, that the box has closed. */
  async answer(question: string | RegExp, text: string, effect = hides(this.input(question))) {
    const input = this.input(question);
    await input.waitFor();
    await repeatUntil(async (options) => {
      await input.fill(text, options);
      await input.press('Enter', options);
    }, effect);
  }

  async useTheme(theme: keyof typeof THEMES) {
    const { name, className } = THEMES[theme];
    await this.command('Preferences: Color Theme');
    await this.prompt.locator('input[placeholder*="Color Theme"]').fill(name);
    await this.pick(name);
    await this.page.locator(`.monaco-workbench.${className}`).waitFor();
  }

  async screenshot(path: string) {
    mkdirSync(dirname(path), { recursive: true });
    await this.page.screenshot({ path });
  }

  private choice(text: string | RegExp) {
    return this.prompt.locator('.monaco-list-row', { hasText: text }).first();
  }
}
