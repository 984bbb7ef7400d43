import './theme/theme.css';
import { createRoot } from 'react-dom/client';
import { connectKeys } from './commands/keys';
import { commands } from './commands/registry';
import { connectNativeMenu } from './desktop/native-menu';
import { startFiles } from './files/start';
import { Editor } from './layout/Editor';
import { isFlying } from './viewport/camera/camera-state';

connectKeys(commands, isFlying);
connectNativeMenu(commands);
startFiles();

createRoot(document.getElementById('root')!).render(<Editor />);
