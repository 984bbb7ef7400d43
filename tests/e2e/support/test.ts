import { rmSync } from 'node:fs';
import { test as base } from '@playwright/test';
import { Editor, temporaryFolder, type LaunchOptions } from './editor';
import { blankPages, IS_VIRTUAL, NO_PIXELS, PLAIN_DRAWING, startDisplay } from './virtual-display';

export { expect } from '@playwright/test';

interface Fixtures {
  /** An empty folder for the test's own files. */
  folder: string;
  /**
   * Starts an editor. It is closed after the test, which fails if the editor had a fault.
   * With `switches`, even none, it draws as a designer's does.
   */
  launch: (options?: LaunchOptions) => Promise<Editor>;
}

export const test = base.extend<Fixtures, { display?: string }>({
  display: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
    async ({}, provide) => {
      const display = IS_VIRTUAL ? await startDisplay() : undefined;
      await provide(display?.name);
      display?.stop();
    },
    { scope: 'worker' },
  ],
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  folder: async ({}, provide) => {
    const folder = temporaryFolder();
    await provide(folder);
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  },
  // Needing the folder makes it outlive the editors that have files in it.
  launch: async ({ folder: _folder, display }, provide, { tags }) => {
    const editors: Editor[] = [];
    await provide(async (options = {}) => {
      const isBlank = display && !tags.includes('@pixels') && !options.switches;
      const editor = await Editor.launch({
        ...options,
        switches: options.switches ?? (display ? PLAIN_DRAWING : []),
        env: { ...(display && { DISPLAY: display }), ...(isBlank && NO_PIXELS), ...options.env },
      });
      if (isBlank) blankPages.add(editor.page);
      editors.unshift(editor);
      return editor;
    });
    const failures: unknown[] = [];
    for (const editor of editors) await editor.close().catch((error) => failures.push(error));
    if (failures.length > 0) throw failures[0];
  },
});
