// Whether anything stands between two points: a building, the ground or a backdrop.
import { between, distanceBetween, minus, unit } from '../maths/vectors';
import type { Level } from '../art/level';
import { metresToBuilding } from '../picking/pick-building';
import { indexSegments } from '../picking/segment-index';
import { boundsOfBuilding } from '../scene/buildings';
import { remembered } from '../scene/remembered';
import type { Point, Scene } from '../scene/types';
import { fittedGroundOf } from '../terrain/fitted';
import { isInView, type Viewer } from './viewers';

/** Metres between the places at which a line is compared with the ground. */
const STRIDE = 2;

/** Those hidden in the editor count too, as a game has them. */
const allBuildings = remembered(
  ({ buildings }: Scene) => [buildings],
  ({ buildings }) =>
    indexSegments(
      buildings.map((building) => {
        const { min, max } = boundsOfBuilding(building);
        return { from: min, to: max, building };
      }),
    ),
);

function meetsBuilding(scene: Scene, from: Point, to: Point): boolean {
  const [ray, length] = [{ origin: from, direction: unit(minus(to, from)) }, distanceBetween(from, to)];
  return allBuildings(scene)
    .near([from, to], 0)
    .some(({ building }) => metresToBuilding(building, ray) < length);
}

/** Only a line that passes through the surface is cut, so one place in a tunnel is seen from another. */
function meetsGround(scene: Scene, from: Point, to: Point): boolean {
  const heightAt = fittedGroundOf(scene)?.drawn;
  if (!heightAt) return false;
  const isAbove = ({ x, y, z }: Point) => y > heightAt(x, z);
  const [steps, startsAbove] = [Math.ceil(distanceBetween(from, to) / STRIDE), isAbove(from)];
  for (let step = 1; step <= steps; step++) if (isAbove(between(from, to, step / steps)) !== startsAbove) return true;
  return false;
}

export const isUnobstructed = (scene: Scene, from: Point, to: Point): boolean =>
  !meetsBuilding(scene, from, to) && !meetsGround(scene, from, to);

export const isInPlainSight = (scene: Scene, viewer: Viewer, point: Point, level?: Level): boolean =>
  isInView(viewer, point) && isUnobstructed(scene, viewer.eye, point) && !level?.firstHit(viewer.eye, point);
