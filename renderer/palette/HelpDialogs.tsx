import { useHelpDialog } from './commands';
import { Palette } from './Palette';
import { ShortcutsDialog } from './ShortcutsDialog';

export function HelpDialogs() {
  const shown = useHelpDialog((state) => state.shown);
  if (shown === undefined) return null;
  return shown === 'palette' ? <Palette /> : <ShortcutsDialog />;
}
