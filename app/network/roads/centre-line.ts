import { offset, unit } from '../../maths/vectors';
import { findById } from '../../scene/lookup';
import type { Point, Road, RoadType, Scene, Settings } from '../../scene/types';
import { arcControls, type Bezier } from '../curve';
import type { Profile } from './types';

/** A direction that is left out points straight at the other end. */
export function bezierBetween(
  from: Point,
  to: Point,
  { startDirection, endDirection }: Pick<Road, 'startDirection' | 'endDirection'>,
): Bezier {
  const chord = offset(to, from, -1);
  return arcControls(from, unit(startDirection ?? chord), to, unit(endDirection ?? chord));
}

export function bezierOf({ nodes }: Pick<Scene, 'nodes'>, road: Road): Bezier {
  return bezierBetween(findById(nodes, road.from)!.position, findById(nodes, road.to)!.position, road);
}

const profiles = new WeakMap<RoadType, Map<string, Profile>>();

export function profileOf(type: RoadType, lanes: RoadType['lanes'], drivingSide: Settings['drivingSide']): Profile {
  const known = profiles.get(type) ?? profiles.set(type, new Map()).get(type)!;
  const key = `${lanes.forward} ${lanes.backward} ${drivingSide}`;
  return known.get(key) ?? known.set(key, newProfile(type, lanes, drivingSide)).get(key)!;
}

function newProfile(type: RoadType, lanes: RoadType['lanes'], drivingSide: Settings['drivingSide']): Profile {
  const { isRail, laneWidth, shoulder } = type;
  const sidewalk = isRail ? 0 : type.sidewalk;
  const median = lanes.forward && lanes.backward ? type.median : 0;
  const half = ((lanes.forward + lanes.backward) * laneWidth + median) / 2;
  const kerb = drivingSide === 'right' ? 1 : -1;
  const fromEdge = (count: number, side: number) =>
    Array.from({ length: count }, (_, lane) => side * (half - (lane + 0.5) * laneWidth) + 0);
  return {
    key: [lanes.forward, lanes.backward, laneWidth, median, shoulder, sidewalk, kerb, isRail].join(),
    isRail,
    forward: fromEdge(lanes.forward, kerb),
    backward: fromEdge(lanes.backward, -kerb),
    laneWidth,
    median,
    medianOffset: kerb * (half - lanes.forward * laneWidth - median / 2) + 0,
    halfWidth: half + shoulder,
    sidewalk,
  };
}
