// Decides where each lane gets its arrows and piers, which is all that depends on its surroundings.
import { nearestOnCurve, pointAt } from '../network/curve';
import { boxAround, indexLanes, type LaneSearch } from '../network/lane-index';
import type { Layout } from '../network/layout-types';
import { findById } from '../scene/lookup';
import type { Point, Scene } from '../scene/types';
import { needsPiers, PIERS_FROM_HEIGHT } from './deck';
import type { StreetPlan } from './street';
import { EDGE } from './street-style';

const ARROW_SPACING = { paved: 30, bare: 12 };
const ARROW_CLEARANCE = 4;
const PIER_SPACING = 16;

/** One plan a lane; undefined where its path is hidden. */
export function planStreets(scene: Pick<Scene, 'paths'>, layout: Layout): (StreetPlan | undefined)[] {
  const inCrossings = stretchesInCrossings(layout);
  let search: LaneSearch | undefined;

  function standsOnStreet(top: Point): boolean {
    search ??= indexLanes(layout.lanes);
    return search(boxAround(top), EDGE.kerb).some((lane) => {
      const { curve } = layout.lanes[lane];
      const { distance, gap } = nearestOnCurve(curve, top);
      return gap < EDGE.kerb && pointAt(curve, distance).y < top.y - 2;
    });
  }

  return layout.lanes.map(({ pathId, kind, curve }, lane) => {
    const path = findById(scene.paths, pathId)!;
    if (path.hidden) return undefined;
    const isClear = (distance: number) =>
      !inCrossings
        .get(lane)
        ?.some(([from, to]) => distance > from - ARROW_CLEARANCE && distance < to + ARROW_CLEARANCE);
    const isFooting = (distance: number) => {
      const top = pointAt(curve, distance);
      return top.y >= PIERS_FROM_HEIGHT && !standsOnStreet(top);
    };
    return {
      paved: path.street,
      arrows: kind === 'run' ? spread(curve.length, ARROW_SPACING[path.street ? 'paved' : 'bare']).filter(isClear) : [],
      piers: path.street && needsPiers(curve) ? spread(curve.length, PIER_SPACING).filter(isFooting) : [],
    };
  });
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
        if (!stretches.has(lane)) stretches.set(lane, []);
        stretches.get(lane)!.push([index === 0 ? distance : 0, index === lanes.length - 1 ? exitDistance : Infinity]);
      });
    }
  }
  return stretches;
}
