import { app, Menu, type WebContents } from 'electron';
import type { MenuEntry } from '../../app/desktop/menu';
import { tell } from '../bridge/requests';
import { sampleNames, sampleTitle } from '../files/samples';
import { readSettings, remember } from '../settings/settings';
import { literally, menuTemplate, type MenuActions } from './template';

/** What cannot be changed in a menu once it is built. */
const layoutOf = (entries: MenuEntry[]): string => JSON.stringify(entries.map(({ id }) => id));

export class NativeMenu {
  private entries: MenuEntry[] = [];

  constructor(
    private readonly page: WebContents,
    private readonly canRecover: () => boolean,
  ) {}

  /** Rebuilding closes a menu that is open, and Electron 41.1 never frees the old one, so items change in place. */
  show(entries: MenuEntry[]): void {
    const sameLayout = layoutOf(entries) === layoutOf(this.entries);
    this.entries = entries;
    if (sameLayout) this.showStates();
    else this.rebuild();
  }

  rebuild(): void {
    const content = {
      entries: this.entries,
      recent: readSettings().recent,
      samples: sampleNames().map((name) => ({ name, title: sampleTitle(name) })),
      canRecover: this.canRecover(),
      isMac: process.platform === 'darwin',
    };
    Menu.setApplicationMenu(Menu.buildFromTemplate(menuTemplate(content, this.actions)));
  }

  private showStates(): void {
    for (const { id, label, enabled, checked = false } of this.entries) {
      const item = Menu.getApplicationMenu()?.getMenuItemById(id);
      if (item) Object.assign(item, { label: literally(label), enabled, checked });
    }
  }

  private readonly actions: MenuActions = {
    choose: (id, byKey) => {
      // A click toggles a checkbox by itself, but only the page knows what the command did.
      this.showStates();
      const textAction = this.entries.find((entry) => entry.id === id)?.textAction;
      if (textAction) this.page[textAction]();
      // A key gets here only on macOS, after the page has chosen not to run its command.
      else if (!byKey) tell(this.page, { type: 'command', id });
    },
    open: (origin) => tell(this.page, { type: 'open-requested', origin }),
    clearRecent: () => {
      remember({ recent: [] });
      app.clearRecentDocuments();
      this.rebuild();
    },
  };
}
