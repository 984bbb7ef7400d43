// Which arms of a junction have a crosswalk: the one rule for what is painted and for where people cross.
import type { RoadNode } from '../../scene/types';
import { countTracks, isLevelCrossing } from './tracks';
import type { Junction, JunctionArm } from './types';

/** Its edges, in metres outward from the arm's mouth. It lies inside the junction, so a turn's claim covers it. */
export const CROSSWALK = { from: -1.8, to: -4.2 };
/** A junction that reaches this far along an arm has the crosswalk's middle on the node. */
export const CROSSWALK_DEPTH = -(CROSSWALK.from + CROSSWALK.to) / 2;

export const isOneWay = ({ incoming, outgoing }: JunctionArm): boolean => !incoming.length || !outgoing.length;

/** `depths` are the metres from each arm's mouth to the node. */
export function crosswalkArms(
  { crosswalks }: RoadNode,
  arms: JunctionArm[],
  depths: number[],
  control: Junction['control'],
): JunctionArm[] {
  if (crosswalks === false || arms.length < 2) return [];
  const isPaved = (index: number) => arms.at(index % arms.length)!.sidewalk > 0;
  const liesBetweenSidewalks = (index: number) => isPaved(index - 1) && isPaved(index + 1);
  // At a level crossing the sidewalks run on over the tracks, and nobody crosses the road.
  if (countTracks({ arms }) > 0)
    return arms.filter(({ isRail }, index) => isRail && isLevelCrossing({ arms }) && liesBetweenSidewalks(index));
  if (arms.length === 2) {
    const hasRoom = crosswalks && Math.min(...depths) > CROSSWALK_DEPTH - 0.1;
    return hasRoom ? [arms[0].id < arms[1].id ? arms[0] : arms[1]] : [];
  }
  const isRing = control === 'priority' && arms.filter(({ isMajor }) => isMajor).every(isOneWay);
  return arms.filter((arm, index) => {
    const cutsSidewalk = isPaved(index) || (liesBetweenSidewalks(index) && !arm.hasBarrier);
    return depths[index] > 1 - CROSSWALK.to && (crosswalks || (cutsSidewalk && !(isRing && arm.isMajor)));
  });
}
