export const MENU_NAMES = ['File', 'Edit', 'Create', 'Path', 'Road', 'Play', 'View', 'Help'] as const;
export const TEXT_ACTIONS = ['undo', 'redo', 'cut', 'copy', 'paste', 'selectAll'] as const;
export type TextAction = (typeof TEXT_ACTIONS)[number];

/** A command as the native menu shows it at this moment. */
export interface MenuEntry {
  id: string;
  menu: (typeof MENU_NAMES)[number];
  group: string;
  label: string;
  /** In Electron's notation. */
  accelerator?: string;
  enabled: boolean;
  checked?: boolean;
  /** Set where the system's own editing action should run in place of the command. */
  textAction?: TextAction;
}

const KEY_NAMES: Record<string, string> = {
  $mod: 'CmdOrCtrl',
  Meta: 'Super',
  Slash: '/',
  Backslash: '\\',
  Period: '.',
  Comma: ',',
  Minus: '-',
  Equal: '=',
  Semicolon: ';',
  Quote: "'",
  Backquote: '`',
  BracketLeft: '[',
  BracketRight: ']',
};

/** Turns tinykeys' "$mod+Shift+KeyP" into Electron's "CmdOrCtrl+Shift+P". */
export const acceleratorOf = (shortcut: string): string =>
  shortcut
    .split('+')
    .map((key) => KEY_NAMES[key] ?? key.replace(/^(Key|Digit|Arrow)/, ''))
    .map((key) => (key.length === 1 ? key.toUpperCase() : key))
    .join('+');

/** What each of these keys does in a text field. */
export const TEXT_ACTION_KEYS: Record<string, TextAction | undefined> = {
  'CmdOrCtrl+Z': 'undo',
  'CmdOrCtrl+Y': 'redo',
  'CmdOrCtrl+Shift+Z': 'redo',
  'CmdOrCtrl+A': 'selectAll',
};
