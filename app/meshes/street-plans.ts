// Decides where each lane gets its arrows and piers, which is all that depends on its surroundings.
import { addTo } from '../maths/lists';
import { groundDistance } from '../maths/vectors';
import { pointAt } from '../network/curve';
import { boxAround, indexLanes, type LaneSearch } from '../network/lane-index';
import type { Curve, Layout } from '../network/layout-types';
import { sidesOf } from '../parking/strip';
import { findById } from '../scene/lookup';
import type { Point, Scene } from '../scene/types';
import { needsPiers, PIERS_FROM_HEIGHT } from './deck';
import type { StreetPlan } from './street';
import { EDGE } from './street-style';

const ARROW_SPACING = { paved: 30, bare: 12 };
const ARROW_CLEARANCE = 4;
const BAY_CLEARANCE = 3;
const PIER_SPACING = 16;

/** A raised lane's piers hold until a lane near it changes. */
const footings = new WeakMap<Curve, { near: Curve[]; piers: number[] }>();

/** One plan a lane; undefined where its path is hidden. */
export function planStreets(scene: Pick<Scene, 'paths'>, layout: Layout): (StreetPlan | undefined)[] {
  const inCrossings = stretchesInCrossings(layout);
  let search: LaneSearch | undefined;

  function piersOf(curve: Curve): number[] {
    search ??= indexLanes(layout.lanes);
    const near = search(curve.box, EDGE.kerb).map((lane) => layout.lanes[lane].curve);
    const known = footings.get(curve);
    if (known?.near.length === near.length && known.near.every((other, at) => other === near[at])) return known.piers;
    const piers = spread(curve.length, PIER_SPACING).filter((distance) => {
      const top = pointAt(curve, distance);
      const lanes = top.y < PIERS_FROM_HEIGHT ? undefined : search!(boxAround(top), EDGE.kerb);
      return lanes?.every((lane) => !passesUnder(layout.lanes[lane].curve, top));
    });
    footings.set(curve, { near, piers });
    return piers;
  }

  return layout.lanes.map(({ pathId, curve }, lane) => {
    const path = pathId === undefined ? undefined : findById(scene.paths, pathId);
    if (!path || path.hidden) return undefined;
    const isClear = (distance: number) =>
      !inCrossings
        .get(lane)
        ?.some(([from, to]) => distance > from - ARROW_CLEARANCE && distance < to + ARROW_CLEARANCE);
    return {
      paved: path.street,
      ...(path.parking && { parking: { sides: sidesOf(path.parking), bays: baysOf(curve, inCrossings.get(lane)) } }),
      arrows: spread(curve.length, ARROW_SPACING[path.street ? 'paved' : 'bare']).filter(isClear),
      piers: path.street && needsPiers(curve) ? piersOf(curve) : [],
    };
  });
}

export function passesUnder(curve: Curve, top: Point, within: number = EDGE.kerb): boolean {
  for (let distance = 0; distance <= curve.length;) {
    const point = pointAt(curve, distance);
    const gap = groundDistance(point, top) - within;
    if (gap < 0 && point.y < top.y - 2) return true;
    // The curve cannot come any nearer than it travels, so most of it is skipped.
    distance += Math.max(1, gap);
  }
  return false;
}

/** The stretches of a lane that are clear of its crossings. */
function baysOf({ length }: Curve, crossed: [number, number][] = []): [number, number][] {
  const bays: [number, number][] = [];
  let start = 0;
  for (const [from, to] of crossed.toSorted(([a], [b]) => a - b)) {
    if (from - BAY_CLEARANCE > start) bays.push([start, from - BAY_CLEARANCE]);
    start = Math.max(start, to + BAY_CLEARANCE);
  }
  return start < length ? [...bays, [start, length]] : bays;
}

/** The middles of equal stretches, each about `spacing` long. */
function spread(length: number, spacing: number): number[] {
  const count = Math.round(length / spacing);
  return Array.from({ length: count }, (_, index) => ((index + 0.5) * length) / count);
}

function stretchesInCrossings({ stopLines }: Layout): Map<number, [number, number][]> {
  const stretches = new Map<number, [number, number][]>();
  for (const { distance, ways } of stopLines) {
    for (const { lanes, exitDistance } of ways) {
      lanes.forEach((lane, index) => {
        addTo(stretches, lane, [index === 0 ? distance : 0, index === lanes.length - 1 ? exitDistance : Infinity]);
      });
    }
  }
  return stretches;
}
