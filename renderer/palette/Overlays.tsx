import { useOverlay } from './commands';
import { Palette } from './Palette';
import { ShortcutsDialog } from './ShortcutsDialog';

export function Overlays() {
  const shown = useOverlay((state) => state.shown);
  if (shown === undefined) return null;
  return shown === 'palette' ? <Palette /> : <ShortcutsDialog />;
}
