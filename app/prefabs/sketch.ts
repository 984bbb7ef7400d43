// A prefab in a few lines, for its thumbnail and its ghost.
import { halfWidthOf, lanesOf, lineOf, reachOf, typeOf } from '../edits/roads/lines';
import { stepsOver } from '../edits/roads/spans';
import { drawnLegs, traceLeg } from '../edits/waypoints-legs';
import { clamp } from '../maths/vectors';
import { cornersOf, spawnerPosition } from '../picking/pick-object';
import { footprintOf } from '../scene/buildings';
import type { Point, Scene } from '../scene/types';

/** Metres between the points of a road's line, and the most points that one has. */
const [STEP, MOST_STEPS] = [4, 24];
/** For all roads together, so that a district follows the cursor too. */
const STEPS_IN_ALL = 3000;

export interface Sketch {
  roads: { line: Point[]; halfWidth: number; reach: number; oneWay: 1 | 0 | -1; isRail: boolean }[];
  paths: Point[][];
  /** Of crossings and buildings. */
  outlines: Point[][];
  /** Where spawners, stops and backdrops stand. */
  marks: Point[];
  /** Those set by hand. */
  signals: Point[];
}

const sketches = new WeakMap<Scene, Sketch>();

export function sketchOf(prefab: Scene): Sketch {
  return sketches.get(prefab) ?? sketches.set(prefab, draw(prefab)).get(prefab)!;
}

function draw(prefab: Scene): Sketch {
  const steps = clamp(Math.floor(STEPS_IN_ALL / prefab.roads.length), 2, MOST_STEPS);
  const signalled = prefab.nodes.filter(
    ({ control, signal }) => control === 'signal' || (control === 'auto' && signal),
  );
  return {
    roads: prefab.roads.map((road) => {
      const [{ length, at }, { forward, backward }] = [lineOf(prefab, road), lanesOf(prefab, road)];
      return {
        line: stepsOver(0, length, Math.max(STEP, length / steps)).map((along) => at(along).point),
        halfWidth: halfWidthOf(prefab, road),
        reach: reachOf(prefab, road),
        oneWay: backward === 0 ? 1 : forward === 0 ? -1 : 0,
        isRail: Boolean(typeOf(prefab, road).isRail),
      };
    }),
    paths: prefab.paths
      .map((path) => drawnLegs(prefab, path).flatMap(({ controls }, leg) => traceLeg(controls, 8).slice(leg && 1)))
      .filter((line) => line.length > 1),
    outlines: [...prefab.crossings.map(cornersOf), ...prefab.buildings.map(footprintOf)],
    marks: [
      ...prefab.spawners.flatMap((spawner) => spawnerPosition(prefab, spawner) ?? []),
      ...[...prefab.stops, ...prefab.backdrops].map(({ position }) => position),
    ],
    signals: [...signalled, ...prefab.crossings].map(({ position }) => position),
  };
}

export const pointsOf = ({ roads, paths, outlines, marks }: Sketch): Point[] =>
  [...roads.map(({ line }) => line), ...paths, ...outlines, marks].flat();

export const movedSketch = (
  { roads, paths, outlines, marks, signals }: Sketch,
  move: (point: Point) => Point,
): Sketch => ({
  roads: roads.map((road) => ({ ...road, line: road.line.map(move) })),
  paths: paths.map((line) => line.map(move)),
  outlines: outlines.map((corners) => corners.map(move)),
  marks: marks.map(move),
  signals: signals.map(move),
});
