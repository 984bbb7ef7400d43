import { useFrame } from '@react-three/fiber';
import { ChangeOverlay } from '../../compare/ChangeOverlay';
import { currentScene } from '../../document/document';
import { FormerLanes } from './FormerLanes';
import { LaneLimits } from './LaneLimits';
import { view } from './materials';
import { MeasureOverlay } from './MeasureOverlay';
import { RoadRoutes } from './RoadRoutes';

/** All that is painted along lanes. */
export function LaneOverlays() {
  useFrame(({ size, viewport }) => {
    view.viewHeight.value = size.height;
    view.density.value = viewport.dpr;
    view.kerbSide.value = currentScene().settings.drivingSide === 'right' ? 1 : -1;
  });
  return (
    <>
      <LaneLimits />
      <FormerLanes />
      <MeasureOverlay />
      <ChangeOverlay />
      <RoadRoutes />
    </>
  );
}
