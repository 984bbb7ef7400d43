import { parseKeybinding } from 'tinykeys';

export const isMac = navigator.platform.startsWith('Mac');

const KEY_NAMES: Record<string, string> = {
  ...(isMac ? { Meta: '⌘', Control: '⌃', Alt: '⌥', Shift: '⇧' } : { Control: 'Ctrl' }),
  Escape: 'Esc',
  Delete: 'Del',
  PageUp: 'Page Up',
  PageDown: 'Page Down',
  Slash: '/',
  Period: '.',
  Comma: ',',
  BracketLeft: '[',
  BracketRight: ']',
};

/** "$mod+Shift+KeyP" as a person reads it: "Ctrl+Shift+P". */
export function formatShortcut(shortcut: string): string {
  const [[modifiers, key]] = parseKeybinding(shortcut);
  return [...modifiers, String(key).replace(/^(Key|Digit)/, '')]
    .map((name) => KEY_NAMES[name] ?? (name.length === 1 ? name.toUpperCase() : name))
    .join(isMac ? '' : '+');
}
