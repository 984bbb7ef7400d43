import { DockviewDefaultTab, DockviewReact, type DockviewTheme, type IDockviewPanelHeaderProps } from 'dockview-react';
import type { IDockviewPanelProps } from 'dockview-react';
import 'dockview-react/dist/styles/dockview.css';
import { useEffect, useRef, useState, useSyncExternalStore } from 'react';
import { watchSize } from '../ui/watch-size';
import { ScenePanel } from '../viewport/ScenePanel';
import { connectDock, PANEL_TITLES, resizeDock, type PanelId } from './dock';
import { PanelBoundary } from './PanelBoundary';
import { useAroundScene } from './use-around-scene';

const THEME: DockviewTheme = { name: 'greenwave', className: 'dockview-theme-dark greenwave-dock', gap: 3 };
const COMPONENTS = Object.fromEntries(Object.keys(PANEL_TITLES).map((id) => [id, Panel]));

function Panel({ api }: IDockviewPanelProps) {
  const id = api.id as PanelId;
  const Content = useAroundScene(({ PANEL_CONTENTS }) => (id === 'scene' ? ScenePanel : PANEL_CONTENTS?.[id]));
  // A tab that has never been in front costs nothing, at launch or while traffic plays.
  const isVisible = useSyncExternalStore(
    (notice) => {
      const listener = api.onDidVisibilityChange(notice);
      return () => listener.dispose();
    },
    () => api.isVisible,
  );
  const [wasSeen, setWasSeen] = useState(id === 'scene');
  if (isVisible && !wasSeen) setWasSeen(true);
  return (
    <div id={`panel-${id}`} className="panel" role="group" aria-label={PANEL_TITLES[id]} tabIndex={-1}>
      <PanelBoundary title={PANEL_TITLES[id]}>{wasSeen && Content && <Content />}</PanelBoundary>
    </div>
  );
}

function Tab(props: IDockviewPanelHeaderProps) {
  return <DockviewDefaultTab {...props} hideClose={props.api.id === 'scene'} />;
}

export function DockArea() {
  const area = useRef<HTMLElement>(null);
  useEffect(() => watchSize(area.current!, ({ width, height }) => resizeDock(width, height)), []);
  return (
    <main ref={area} className="dock">
      <DockviewReact
        theme={THEME}
        components={COMPONENTS}
        defaultTabComponent={Tab}
        disableFloatingGroups
        disableAutoResizing
        onReady={({ api }) => connectDock(api)}
      />
    </main>
  );
}
