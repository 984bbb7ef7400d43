// The lanes that only some vehicles may use, for drawing. Those of roads are found without laying out all the others.
import { minus, offset, rightOf } from '../maths/vectors';
import { rareItems } from '../scene/list-changes';
import { findById } from '../scene/lookup';
import type { Road } from '../scene/types';
import { cornersBetween, curveThrough } from './curve';
import { layoutScene, shapeOf, type LayoutScene } from './layout';
import type { Lane } from './layout-types';
import type { RoadShape } from './roads/types';

type LimitedLane = Pick<Lane, 'curve' | 'access'>;

const known = new WeakMap<Road, { shape: RoadShape; lanes: LimitedLane[] }>();

const limitedRoads = rareItems<Road>(({ laneAccess, hidden }) => laneAccess && !hidden);

function lanesOfRoad(scene: LayoutScene, road: Road): LimitedLane[] {
  const shape = shapeOf(scene, road.id);
  if (!shape) return [];
  if (known.get(road)?.shape === shape) return known.get(road)!.lanes;
  const line = cornersBetween(shape.curve, shape.start, shape.end);
  const beside = (metres: number) =>
    line.map((point, at) => offset(point, rightOf(minus(line[at + 1] ?? point, line[at - 1] ?? point)), metres));
  const lanes = road.laneAccess!.flatMap(({ direction, lane, ...access }) => {
    const metres = shape.profile[direction].at(lane);
    return metres !== undefined && (access.classes ?? access.topSpeed)
      ? { access, curve: curveThrough(beside(metres)) }
      : [];
  });
  known.set(road, { shape, lanes });
  return lanes;
}

/** Hidden roads and paths are left out. */
export function limitedLanes(scene: LayoutScene): LimitedLane[] {
  const isOfShownPath = ({ access, pathId, turn }: Lane) =>
    access && !turn && pathId !== undefined && !findById(scene.paths, pathId)!.hidden;
  return [
    ...(scene.paths.some(({ access }) => access) ? layoutScene(scene).lanes.filter(isOfShownPath) : []),
    ...limitedRoads(scene.roads).flatMap((road) => lanesOfRoad(scene, road)),
  ];
}
