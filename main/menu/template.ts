// The native menu, laid out from the page's commands.
import type { MenuItemConstructorOptions as Item } from 'electron';
import type { SceneOrigin } from '../../app/desktop/bridge';
import { MENU_NAMES, type MenuEntry } from '../../app/desktop/menu';

export interface MenuContent {
  entries: MenuEntry[];
  recent: string[];
  samples: { name: string; title: string }[];
  canRecover: boolean;
  isMac: boolean;
}

export interface MenuActions {
  choose(id: string, byKey: boolean): void;
  open(origin: SceneOrigin): void;
  clearRecent(): void;
}

const RULE: Item = { type: 'separator' };
/** A lone ampersand would mark a mnemonic and vanish. */
export const literally = (label: string): string => label.replaceAll('&', '&&');
const withRules = (groups: Item[][]): Item[] => groups.flatMap((group, index) => (index ? [RULE, ...group] : group));

export function menuTemplate(content: MenuContent, actions: MenuActions): Item[] {
  const menus = MENU_NAMES.flatMap((name): Item[] => {
    const groups = new Map<string, Item[]>();
    const add = (group: string, ...items: Item[]) => groups.set(group, [...(groups.get(group) ?? []), ...items]);
    for (const entry of content.entries) if (entry.menu === name) add(entry.group, commandItem(entry, actions));
    if (name === 'File') {
      add('open', ...openingItems(content, actions));
      add('quit', { role: content.isMac ? 'close' : 'quit' });
    }
    if (name === 'View') add('window', { role: 'togglefullscreen' });
    if (name === 'Help' && !content.isMac) add('about', { role: 'about', label: 'About Greenwave' });
    // Path and Play share an initial.
    const label = name === 'Path' ? 'P&ath' : `&${name}`;
    return groups.size > 0 ? [{ label, submenu: withRules([...groups.values()]) }] : [];
  });
  if (!content.isMac) return menus;
  const isHelp = ({ label }: Item) => label === '&Help';
  return [
    { role: 'appMenu' },
    ...menus.filter((menu) => !isHelp(menu)),
    { role: 'windowMenu' },
    ...menus.filter(isHelp),
  ];
}

function commandItem({ id, label, accelerator, enabled, checked }: MenuEntry, actions: MenuActions): Item {
  return {
    id,
    label: literally(label),
    enabled,
    accelerator,
    // The page handles keys; the menu only shows them. macOS ignores this, hence `byKey`.
    registerAccelerator: false,
    ...(checked === undefined ? {} : { type: 'checkbox', checked }),
    click: (_item, _window, event) => actions.choose(id, event.triggeredByAccelerator ?? false),
  };
}

function openingItems({ recent, samples, canRecover }: MenuContent, { open, clearRecent }: MenuActions): Item[] {
  const files = recent.map((path): Item => ({ label: literally(path), click: () => open({ kind: 'file', path }) }));
  return [
    {
      label: 'Open Recent',
      enabled: recent.length > 0,
      submenu: [...files, RULE, { label: 'Clear List', click: clearRecent }],
    },
    {
      label: 'Open Sample',
      submenu: samples.map(({ name, title }) => ({ label: title, click: () => open({ kind: 'sample', name }) })),
    },
    ...(canRecover ? [{ label: 'Recover Unsaved Work', click: () => open({ kind: 'backup' }) }] : []),
  ];
}
