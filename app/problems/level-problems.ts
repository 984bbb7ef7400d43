// Lanes that do not fit the designer's level. What is found along a curve is kept until it or the level changes.
import type { Level } from '../art/level';
import { dropObjects, levelSurface } from '../edits/drop';
import { ENDS, nodeAt } from '../edits/roads/lines';
import { GROUNDED } from '../edits/roads/relay';
import { stepsOver } from '../edits/roads/spans';
import { minus, plus } from '../maths/vectors';
import { PIERS_FROM_HEIGHT } from '../meshes/deck';
import { lowest } from '../picking/lens';
import { squareHolds } from '../picking/pick-object';
import { nearestOnCurve, pointAt } from '../network/curve';
import { layoutScene } from '../network/layout';
import type { Curve } from '../network/layout-types';
import type { LaneNetwork } from '../network/types';
import { findById, roadsAt } from '../scene/lookup';
import { remembered } from '../scene/remembered';
import type { Point, Road, Scene } from '../scene/types';
import { fixOf, refTo, type RecordRef } from './fix';
import { quotedName, ownerAt } from './lane-owner';
import { warning, type Problem } from './problem';

const SPACING = 2;
/** Metres. A road is allowed more air, since on a slope it stands as high as its uphill edge. */
const DEEPEST = 0.5;
const HIGHEST = { paths: 1, roads: GROUNDED };
/** Walls are felt for at these heights, which clear kerbs and bridges. */
const FEELERS = [0.8, 1.8];

type Side = 'buried' | 'floating';

/** The worst place along a curve, and how many metres it is out. */
interface Stray {
  metres: number;
  position: Point;
}

const samplesOf = (curve: Curve): Point[] => stepsOver(0, curve.length, SPACING).map((along) => pointAt(curve, along));

const straysOf = remembered(
  ([curve, level, scene]: [Curve, Level, Scene]) => [curve, level, scene.terrain ?? level],
  ([curve, level, scene]): Record<Side, Stray> => {
    const points = samplesOf(curve);
    const surface = levelSurface(scene, level.floorsAt);
    let overhead: number | undefined;
    const gaps = points.map((point) => {
      // Telling ground overhead from a roof is costly, so once it is found it is followed.
      const before = overhead;
      const followed =
        before === undefined
          ? undefined
          : level.floorsAt(point.x, point.z).find((y) => Math.abs(y - before) <= DEEPEST);
      const ground = followed ?? surface(point).y;
      overhead = ground - point.y > DEEPEST ? ground : undefined;
      return point.y - ground;
    });
    const worst = (sign: number) =>
      points.reduce(
        (most, position, at) => {
          // One sample alone may have met a crack or a drain. Ties go to the middle, which is best to look at.
          const metres = Math.min(sign * gaps[at], sign * (gaps[at + 1] ?? 0));
          return metres > most.metres + (2 * at < points.length ? -1e-3 : 1e-3) ? { metres, position } : most;
        },
        { metres: 0, position: points[0] },
      );
    return { buried: worst(-1), floating: worst(1) };
  },
);

const wallOn = remembered(
  ([curve, level]: [Curve, Level]) => [curve, level],
  ([curve, level]): Point | undefined => {
    const points = samplesOf(curve);
    for (let at = 1; at < points.length; at++) {
      for (const y of FEELERS) {
        const up = { x: 0, y, z: 0 };
        const wall = level.firstWall(plus(points[at - 1], up), plus(points[at], up));
        if (wall) return minus(wall, up);
      }
    }
    return undefined;
  },
);

const isTunnel = (scene: Scene, road: Road) => ENDS.some((end) => (nodeAt(scene, road[end]).elevation ?? 0) < 0);
const isBridge = (scene: Scene, road: Road) => ENDS.some((end) => (nodeAt(scene, road[end]).elevation ?? 0) > 0);

export function* lanesOffLevel(scene: Scene, { lanes }: LaneNetwork, level?: Level): Generator<Problem> {
  if (!level) return;
  // What is buried runs into the side of the ground too, which would be the same problem twice.
  const reported = new Set<string>();
  for (const side of ['buried', 'floating'] as const) {
    for (const { refs, stray } of [...strayPaths(scene, level, side), ...strayRoads(scene, level, side)]) {
      if (side === 'buried') for (const { id } of refs) reported.add(id);
      yield strayProblem(scene, level, side, refs, stray);
    }
  }
  for (const lane of lanes) {
    if (lane.road?.roadIds.every((id) => reported.has(id))) continue;
    const position = wallOn([lane.curve, level]);
    const owner = position && ownerAt(scene, lane, position);
    if (!owner || reported.has(owner.id)) continue;
    const roads = owner.kind === 'nodes' ? roadsAt(scene, owner.id) : [findById(scene.roads, owner.id) ?? []].flat();
    if (roads.some((road) => reported.has(road.id) || isTunnel(scene, road))) continue;
    reported.add(owner.id);
    const message = `${quotedName(scene, owner)} passes through a wall of the backdrop.`;
    yield warning('through-wall', message, [owner], position);
  }
}

interface Group {
  refs: RecordRef[];
  stray: Stray;
}

function strayPaths(scene: Scene, level: Level, side: Side): Iterable<Group> {
  const groups = new Map<string, Group>();
  for (const { pathId, curve } of layoutScene(scene).lanes) {
    if (pathId === undefined) continue;
    const stray = straysOf([curve, level, scene])[side];
    if (stray.metres > (groups.get(pathId)?.stray.metres ?? (side === 'buried' ? DEEPEST : HIGHEST.paths)))
      groups.set(pathId, { refs: [{ kind: 'paths', id: pathId }], stray });
  }
  // A street that high stands on piers of its own.
  const isFlyover = ({ refs: [{ id }], stray: { metres, position } }: Group) =>
    findById(scene.paths, id)!.street && Math.min(metres, position.y) >= PIERS_FROM_HEIGHT;
  return [...groups.values()].filter((group) => side === 'buried' || !isFlyover(group));
}

/** Roads that meet are one problem, with one fix. */
function* strayRoads(scene: Scene, level: Level, side: Side): Generator<Group> {
  const strays = new Map<Road, Stray>();
  for (const { id, curve } of layoutScene(scene).roads.values()) {
    const road = findById(scene.roads, id)!;
    if (isTunnel(scene, road) || (side === 'floating' && isBridge(scene, road))) continue;
    const stray = straysOf([curve, level, scene])[side];
    if (stray.metres > (side === 'buried' ? DEEPEST : HIGHEST.roads)) strays.set(road, stray);
  }
  for (const first of strays.keys()) {
    const roads = new Set([first]);
    for (const road of roads)
      for (const next of ENDS.flatMap((end) => roadsAt(scene, road[end]))) if (strays.has(next)) roads.add(next);
    const worst = lowest(roads, (road) => -strays.get(road)!.metres)!;
    yield { refs: [...new Set([worst, ...roads])].map((road) => refTo('roads', road)), stray: strays.get(worst)! };
    for (const road of roads) strays.delete(road);
  }
}

function strayProblem(scene: Scene, level: Level, side: Side, refs: RecordRef[], { metres, position }: Stray): Problem {
  const others = refs.length - 1;
  const subject = quotedName(scene, refs[0]) + (others ? ` and ${others} more ${others > 1 ? 'roads' : 'road'}` : '');
  const [verb, where] =
    side === 'buried' ? [others ? 'are buried' : 'is buried', 'under'] : [others ? 'float' : 'floats', 'above'];
  const message = `${subject} ${verb} up to ${metres.toFixed(1)} m ${where} the backdrop.`;
  const onlyUp = side === 'buried';
  const targets = [...refs, ...crossingsOn(scene, refs[0])];
  // A span over a gorge has both ends on the ground already, and nowhere to drop to.
  const helps = others > 0 || dropObjects(scene, refs, level.floorsAt, onlyUp) !== scene;
  const label = side === 'buried' ? 'Lift onto the Backdrop' : 'Drop onto the Backdrop';
  const fix = helps ? fixOf(scene, label, refs, { type: 'drop', targets, onlyUp }) : undefined;
  return warning(side === 'buried' ? 'under-backdrop' : 'above-backdrop', message, refs, position, fix);
}

/** A path takes its crossings with it. */
function crossingsOn(scene: Scene, { kind, id }: RecordRef): RecordRef[] {
  if (kind !== 'paths' || scene.crossings.length === 0) return [];
  const curves = layoutScene(scene).lanes.flatMap(({ pathId, curve }) => (pathId === id ? curve : []));
  return scene.crossings
    .filter((crossing) =>
      curves.some((curve) => squareHolds(crossing, pointAt(curve, nearestOnCurve(curve, crossing.position).distance))),
    )
    .map((crossing) => refTo('crossings', crossing));
}
