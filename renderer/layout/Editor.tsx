import { Tooltip } from 'radix-ui';
import { NoticeStack } from '../notices/NoticeStack';
import { StatusBar } from '../status/StatusBar';
import { Toolbar } from '../toolbar/Toolbar';
import { DockArea } from './DockArea';
import { useAroundScene } from './use-around-scene';
import './layout.css';

export function Editor() {
  const { Dialogs } = useAroundScene();
  return (
    <Tooltip.Provider delayDuration={450} disableHoverableContent>
      <div className="editor">
        <Toolbar />
        <DockArea />
        <StatusBar />
      </div>
      {Dialogs && <Dialogs />}
      <NoticeStack />
    </Tooltip.Provider>
  );
}
