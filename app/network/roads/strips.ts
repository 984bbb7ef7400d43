// A strip is anything that can be an arm of a junction: a road, or the lane with which a path leaves or joins a node.
import { distanceBetween } from '../../maths/vectors';
import { withStrip } from '../../parking/strip';
import { findById } from '../../scene/lookup';
import type { Path, Point, Road, Scene } from '../../scene/types';
import { curveAlong, straightBetween, type Bezier } from '../curve';
import type { Curve, Lane } from '../layout-types';
import { SAME_POINT } from '../legs';
import { bezierBetween, profileOf } from './centre-line';
import type { Profile } from './types';

export type RoadScene = Pick<Scene, 'settings' | 'roadTypes' | 'nodes' | 'roads' | 'paths' | 'spawners'>;

export interface Strip {
  id: string;
  curve: Curve;
  profile: Profile;
  priority: number;
  speedLimit: number;
  laneAccess: Road['laneAccess'];
  isStraight: boolean;
  /** Set for a road. */
  bezier?: Bezier;
  /** Set for a path: its share of the traffic that has nowhere in particular to go. */
  path?: { weight: number };
}

export interface StripEnd {
  strip: Strip;
  isStart: boolean;
}

const PATH_PROFILE: Profile = {
  key: 'path',
  isRail: false,
  forward: [0],
  backward: [],
  laneWidth: 3.5,
  median: 0,
  medianOffset: 0,
  halfWidth: 2,
  sidewalk: 0,
};

/** These give back `before` if nothing differs. A road whose two nodes are in one place has no strip. */
export function stripOfRoad(scene: RoadScene, road: Road, from: Point, to: Point, before?: Strip): Strip | undefined {
  if (Math.abs(from.x - to.x) + Math.abs(from.z - to.z) < SAME_POINT) return undefined;
  const bezier = bezierBetween(from, to, road);
  const isStraight = !road.startDirection && !road.endDirection;
  const isSameLine =
    before?.isStraight === isStraight && before.bezier!.every((point, at) => distanceBetween(point, bezier[at]) === 0);
  const curve = isSameLine ? before.curve : isStraight ? straightBetween(from, to) : curveAlong(bezier);
  const type = findById(scene.roadTypes, road.type)!;
  const profile = profileOf(withStrip(type, road), road.lanes ?? type.lanes, scene.settings.drivingSide);
  const { id, laneAccess, speedLimit = type.speedLimit } = road;
  return keptIfSame(before, {
    id,
    curve,
    profile,
    priority: type.priority,
    speedLimit,
    laneAccess,
    isStraight,
    bezier,
  });
}

export function stripOfPath({ id, fork }: Path, { curve, speedLimit, access }: Lane, before?: Strip): Strip {
  const laneAccess = access && [{ direction: 'forward' as const, lane: 0, ...access }];
  const path = { weight: fork?.weight ?? 1 };
  return keptIfSame(before, {
    id,
    curve,
    profile: PATH_PROFILE,
    priority: 0,
    speedLimit,
    laneAccess,
    isStraight: false,
    path,
  });
}

function keptIfSame(before: Strip | undefined, strip: Strip): Strip {
  const spell = ({ profile, priority, speedLimit, laneAccess, path }: Strip) =>
    JSON.stringify([profile.key, priority, speedLimit, laneAccess, path]);
  return before?.curve === strip.curve && spell(before) === spell(strip) ? before : strip;
}

/** The offsets from the centre line of the lanes that leave from this end. */
export const offsetsLeaving = ({ strip: { profile }, isStart }: StripEnd): number[] =>
  isStart ? profile.forward : profile.backward;

/** The offsets of the lanes that come in and go out, to the right when looking outward. */
export function lanesOnArm({ strip: { profile }, isStart }: StripEnd): { incoming: number[]; outgoing: number[] } {
  const flipped = (offsets: number[]) => offsets.map((toRight) => -toRight);
  return isStart
    ? { incoming: profile.backward, outgoing: profile.forward }
    : { incoming: flipped(profile.forward), outgoing: flipped(profile.backward) };
}
