// The things to grab on the selected paths: points, smooth points' handles, connected ends and the middles of legs.
import { hostAt, hostPosition, type PathEnd } from '../../../app/edits/paths';
import { plus, scaled } from '../../../app/maths/vectors';
import { handleFactor, type Side } from '../../../app/edits/waypoints-handles';
import type { LegPlace } from '../../../app/edits/waypoints-insert';
import { drawnLegs, pointOnLeg } from '../../../app/edits/waypoints-legs';
import { lowest, pixelsApart, pixelsFrom, type Aim, type Lens } from '../../../app/picking/lens';
import { isPickable } from '../../../app/picking/pick-path';
import type { ObjectRef, Path, Point, Scene, Waypoint } from '../../../app/scene/types';
import { heroHandles, type HeroHandle } from '../../cast/hero-handles';
import { selectedPaths } from '../selected';
import { roadHandles, type RoadHandle } from './road-handles';

const GRAB_PIXELS = 8;
/** A leg shorter than this on screen has no room for a handle in its middle. */
const ROOMY_PIXELS = 48;
/** Among more paths than this, points are only clutter. */
const MOST_PATHS = 4;

export type Handle = PathHandle | RoadHandle | HeroHandle;

export type PathHandle = { key: string; point: Point } & (
  | { kind: 'point'; waypoint: Waypoint; selected: boolean }
  | { kind: 'tangent'; waypoint: Waypoint; side: Side }
  | { kind: 'connection'; path: Path; end: PathEnd }
  | { kind: 'middle'; place: LegPlace }
);

/** In the order of drawing, so the topmost is last. Only the Move tool reshapes paths; the others show just points. */
export function handlesOf(scene: Scene, selection: readonly ObjectRef[], lens: Lens, reshaping: boolean): Handle[] {
  const handles = [roadHandles, pathHandles, heroHandles].flatMap<Handle>((find) =>
    find(scene, selection, lens, reshaping),
  );
  return handles.filter(({ point }) => lens.depthOf(point) >= 0);
}

function pathHandles(scene: Scene, selection: readonly ObjectRef[], lens: Lens, reshaping: boolean): Handle[] {
  const paths = selectedPaths(scene, selection).filter(isPickable);
  if (paths.length > MOST_PATHS && selection.every(({ kind }) => kind !== 'waypoints')) return [];
  const selected = new Set(selection.map(({ id }) => id));
  const points = paths.flatMap(({ waypoints }) =>
    waypoints.map((waypoint): Handle => ({
      kind: 'point',
      key: waypoint.id,
      point: waypoint,
      waypoint,
      selected: selected.has(waypoint.id),
    })),
  );
  const extras =
    reshaping && paths.length === 1
      ? [...middles(scene, paths[0], lens), ...connections(scene, paths[0]), ...tangents(paths[0])]
      : [];
  return [...extras, ...points];
}

function tangents({ waypoints }: Path): Handle[] {
  return waypoints.flatMap((waypoint) =>
    ([1, -1] as const).flatMap((side): Handle[] =>
      waypoint.handle
        ? [
            {
              kind: 'tangent',
              key: `${waypoint.id}/${side}`,
              point: plus(waypoint, scaled(waypoint.handle, handleFactor(waypoint, side))),
              waypoint,
              side,
            },
          ]
        : [],
    ),
  );
}

function connections(scene: Scene, path: Path): Handle[] {
  return (['first', 'last'] as const).flatMap((end): Handle[] => {
    const point = hostPosition(scene, hostAt(path, end) ?? '');
    return point ? [{ kind: 'connection', key: `${path.id}/${end}`, point, path, end }] : [];
  });
}

function middles(scene: Scene, path: Path, lens: Lens): Handle[] {
  return drawnLegs(scene, path).flatMap(({ from, to, controls }, leg): Handle[] => {
    if (pixelsApart(lens.project(from), lens.project(to)) < ROOMY_PIXELS) return [];
    const point = pointOnLeg(controls, 0.5);
    return [{ kind: 'middle', key: `${path.id}/${leg}`, point, place: { pathId: path.id, leg, t: 0.5, point } }];
  });
}

export function pickHandle(handles: Handle[], aim: Aim): Handle | undefined {
  return lowest(handles.toReversed(), ({ point }) => pixelsFrom(aim, point), GRAB_PIXELS);
}
