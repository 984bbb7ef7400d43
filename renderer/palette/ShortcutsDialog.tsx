import { commands } from '../commands/registry';
import { formatShortcut } from '../commands/shortcuts';
import { Dialog } from '../ui/Dialog';
import { closeHelpDialog } from './commands';

type Entry = [action: string, keys: string];

const MOD = formatShortcut('$mod+A').replace(/\+?A$/, '');

const POINTER: Record<string, Entry[]> = {
  Camera: [
    ['Orbit', 'Alt+left drag'],
    ['Pan', 'Middle drag'],
    ['Zoom', 'Wheel'],
    ['Fly', 'Right button+W A S D Q E'],
  ],
  'In the Scene': [
    ['Add to selection', 'Shift+click'],
    ['Toggle selection', `${MOD}+click`],
    ['Snap', `${MOD}+drag`],
    ['End a path', 'Enter'],
    ['Cancel a drag', 'Esc'],
  ],
};

function sections(): [string, Entry[]][] {
  const byMenu: Record<string, Entry[]> = {};
  for (const { title, keys, menu } of commands) {
    if (keys) (byMenu[menu?.name ?? 'Other'] ??= []).push([title, formatShortcut(keys[0])]);
  }
  return Object.entries({ ...byMenu, ...POINTER });
}

export function ShortcutsDialog() {
  return (
    <Dialog title="Keyboard Shortcuts" width={980} onClose={closeHelpDialog}>
      <div className="shortcuts">
        {sections().map(([name, entries]) => (
          <section key={name}>
            <h3>{name}</h3>
            {entries.map(([action, keys]) => (
              <p key={action}>
                {action} <kbd>{keys}</kbd>
              </p>
            ))}
          </section>
        ))}
      </div>
    </Dialog>
  );
}
