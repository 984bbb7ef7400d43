// First, so that each panel's own styles can override them.
import './theme/theme.css';
import './ui/ui.css';
import { createRoot } from 'react-dom/client';
import { connectClipboard } from './commands/clipboard';
import { connectKeys } from './commands/keys';
import { commands } from './commands/registry';
import { connectNativeMenu } from './desktop/native-menu';
import { bookmarkMenu } from './eye/commands';
import { startFiles } from './files/start';
import { Editor } from './layout/Editor';
import { loadAroundScene } from './layout/use-around-scene';
import { connectSignalEditor } from './signals/follow-selection';
import { connectSimulation } from './simulation/client';
import { isFlying } from './viewport/camera/camera-state';

connectKeys(commands, isFlying);
connectNativeMenu(() => [...commands, ...bookmarkMenu()]);
connectClipboard();
connectSignalEditor();
connectSimulation();
startFiles();
loadAroundScene();

createRoot(document.getElementById('root')!).render(<Editor />);
