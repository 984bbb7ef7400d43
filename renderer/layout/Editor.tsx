import { Tooltip } from 'radix-ui';
import { FileDialogs } from '../files/FileDialogs';
import { NoticeStack } from '../notices/NoticeStack';
import { DockArea } from './DockArea';
import './layout.css';

export function Editor() {
  return (
    <Tooltip.Provider delayDuration={450} disableHoverableContent>
      <div className="editor">
        <DockArea />
      </div>
      <FileDialogs />
      <NoticeStack />
    </Tooltip.Provider>
  );
}
