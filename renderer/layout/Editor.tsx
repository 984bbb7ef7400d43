import { Tooltip } from 'radix-ui';
import { FileDialogs } from '../files/FileDialogs';
import { NoticeStack } from '../notices/NoticeStack';
import { OptimiseCard } from '../optimise/OptimiseCard';
import { HelpDialogs } from '../palette/HelpDialogs';
import { StatusBar } from '../status/StatusBar';
import { Toolbar } from '../toolbar/Toolbar';
import { DockArea } from './DockArea';
import './layout.css';

export function Editor() {
  return (
    <Tooltip.Provider delayDuration={450} disableHoverableContent>
      <div className="editor">
        <Toolbar />
        <DockArea />
        <StatusBar />
      </div>
      <OptimiseCard />
      <FileDialogs />
      <HelpDialogs />
      <NoticeStack />
    </Tooltip.Provider>
  );
}
