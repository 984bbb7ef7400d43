// A one-way road that runs beside a motorway goes the way of the lanes next to it, whichever way it was drawn.
import { dot, minus, rightOf } from '../../maths/vectors';
import type { Road, Scene } from '../../scene/types';
import { armsAt, type AnchorArm } from './anchors';
import { degreesApart, lanesOf, typeOf } from './lines';
import { endsOf, type Span } from './spans';

const ALONGSIDE_DEGREES = 25;

export function isOneWay(scene: Scene, road: Pick<Road, 'type' | 'lanes'>): boolean {
  const { forward, backward } = lanesOf(scene, road);
  return forward === 0 || backward === 0;
}

/** Whether a road of this type would meet the arm as a ramp meets a motorway. */
export const isRampOf = (scene: Scene, type: string, { road }: AnchorArm): boolean =>
  isOneWay(scene, { type }) && typeOf(scene, road).sidewalk === 0;

export function isDrawnBackwards(scene: Scene, spans: Span[], type: string): boolean {
  const [first, last] = [spans[0], spans.at(-1)!];
  const isAgainst = [endsOf(first)[0], endsOf(last)[1]].flatMap(({ stop, outwardAt }, end) => {
    const metres = Math.min(50, [first, last][end].length / 2);
    const leaves = (end === 0) === lanesOf(scene, { type }).forward > 0;
    return armsAt(scene, stop)
      .filter((arm) => isRampOf(scene, type, arm) && degreesApart(arm.outward, outwardAt(0)) < ALONGSIDE_DEGREES)
      .map((arm) => {
        const isOnRight = dot(outwardAt(metres), rightOf(minus(arm.ahead(metres + 1), arm.ahead(metres)))) > 0;
        const lanesLeave = isOneWay(scene, arm.road)
          ? arm.leaves === lanesOf(scene, arm.road).forward > 0
          : isOnRight === (scene.settings.drivingSide === 'right');
        return lanesLeave !== leaves;
      });
  });
  return isAgainst.length > 0 && isAgainst.every(Boolean);
}
