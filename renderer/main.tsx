import './theme/theme.css';
import { createRoot } from 'react-dom/client';
import { connectKeys } from './commands/keys';
import { commands } from './commands/registry';
import { Editor } from './layout/Editor';

connectKeys(commands, () => false);

createRoot(document.getElementById('root')!).render(<Editor />);
