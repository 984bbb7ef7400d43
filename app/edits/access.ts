// Who may use a lane. Limits that shut no one out are not stored, so a lane opened again is as it was.
import { ROAD_CLASSES, type RoadClass } from '../scene/built-in-vehicles';
import { LIMITS } from '../scene/limits';
import type { Access, Road } from '../scene/types';
import { assign } from './objects';

export type LanePlace = Pick<NonNullable<Road['laneAccess']>[number], 'direction' | 'lane'>;

export const allows = ({ classes }: Access, vehicleClass: RoadClass): boolean =>
  classes?.includes(vehicleClass) ?? true;

export const withClass = (access: Access, vehicleClass: RoadClass, isAllowed: boolean): Access => ({
  ...access,
  classes: ROAD_CLASSES.filter((each) => (each === vehicleClass ? isAllowed : allows(access, each))),
});

/** Either end pushes the other along. No speed opens that end. */
export function withTopSpeed(access: Access, end: 'min' | 'max', speed: number = LIMITS.speed[end]): Access {
  const { min, max } = access.topSpeed ?? LIMITS.speed;
  const topSpeed =
    end === 'min' ? { min: speed, max: Math.max(max, speed) } : { min: Math.min(min, speed), max: speed };
  return { ...access, topSpeed };
}

export function storedAccess(access: Access): Access | undefined {
  const { classes, topSpeed } = access;
  const limitsClass = classes && !ROAD_CLASSES.every((each) => allows(access, each));
  const limitsSpeed = topSpeed && (topSpeed.min > LIMITS.speed.min || topSpeed.max < LIMITS.speed.max);
  return limitsClass || limitsSpeed ? { ...(limitsClass && { classes }), ...(limitsSpeed && { topSpeed }) } : undefined;
}

const isAt = (a: LanePlace, b: LanePlace) => a.direction === b.direction && a.lane === b.lane;

export const accessAt = (road: Road, place: LanePlace): Access =>
  road.laneAccess?.find((each) => isAt(each, place)) ?? {};

/** An immer recipe. */
export function changeLaneAccess(road: Road, place: LanePlace, change: (access: Access) => Access): void {
  const access = storedAccess(change(accessAt(road, place)));
  const all = [
    ...(road.laneAccess ?? []).filter((each) => !isAt(each, place)),
    ...(access ? [{ ...place, ...access }] : []),
  ];
  all.sort((a, b) => Number(a.direction === 'backward') - Number(b.direction === 'backward') || a.lane - b.lane);
  assign(road, 'laneAccess', all.length > 0 ? all : undefined);
}
