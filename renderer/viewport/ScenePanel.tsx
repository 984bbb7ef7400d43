import { TimelineBar } from '../timeline/TimelineBar';
import { Viewport } from './Viewport';

export function ScenePanel() {
  return (
    <div className="scene-panel">
      <Viewport />
      <TimelineBar />
    </div>
  );
}
