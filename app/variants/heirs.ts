// An edit says only what the scene became. These work out what took the place of what, so that overrides can follow.
import { degreesApart, lineOf, outwardOf } from '../edits/roads/lines';
import { nearestOnLine } from '../edits/waypoints-insert';
import { findById } from '../scene/lookup';
import type { Road, Scene } from '../scene/types';
import type { Owner } from './overrides';

/** In metres: a piece of a split road strays less than this from it. */
const ON_LINE = 0.6;
const SAMPLES = 64;
const SAME_ARM_DEGREES = 30;

/** The new roads that a road was cut into. */
export function piecesOf(before: Scene, after: Scene, id: string, newRoads: () => Road[]): Road[] {
  const [old, now] = [findById(before.roads, id), findById(after.roads, id)];
  if (!old || (now?.from === old.from && now.to === old.to) || newRoads().length === 0) return [];
  // A road that was moved as well has left its line, but its pieces come straight after it in the list.
  const chain: Road[] = [];
  for (let at = now ? after.roads.indexOf(now) + 1 : 0; now && after.roads[at]?.from === after.roads[at - 1].to; at++) {
    if (findById(before.roads, after.roads[at].id)) break;
    chain.push(after.roads[at]);
    if (after.roads[at].to === old.to) return chain;
  }
  const line = pointsAlong(before, old, SAMPLES);
  return newRoads().filter((road) =>
    pointsAlong(after, road, 2).every((point) => nearestOnLine(line, point).gap < ON_LINE),
  );
}

function pointsAlong(scene: Scene, road: Road, steps: number) {
  const line = lineOf(scene, road);
  return Array.from({ length: steps + 1 }, (_, step) => line.at((line.length * step) / steps).point);
}

/** Whether a road or a path now runs the other way. */
export function isReversed(before: Scene, after: Scene, { kind, id = '' }: Owner): boolean {
  const [old, now] = [before, after].map((scene) => {
    const road = kind === 'roads' ? findById(scene.roads, id) : undefined;
    return road ? [road.from, road.to] : (findById(scene.paths, id)?.waypoints.map((point) => point.id) ?? []);
  });
  const places = old.map((each) => now.indexOf(each));
  const falls = places.filter((place, at) => place >= 0 && place === places[at - 1] - 1).length;
  // A loop may keep its first point.
  return falls > 0 && falls >= old.length - 2;
}

/** For each arm that a node has lost, the new one that leaves it the same way. */
export function renamedArms(before: Scene, after: Scene, nodeId: string, lost: string[], gained: string[]) {
  if (lost.length === 1 && gained.length === 1) return new Map([[lost[0], gained[0]]]);
  const free = gained.flatMap((id) => findById(after.roads, id) ?? []);
  const names = new Map<string, string>();
  for (const road of lost.flatMap((id) => findById(before.roads, id) ?? [])) {
    const way = outwardOf(before, road, nodeId);
    const apart = (other: Road) => degreesApart(way, outwardOf(after, other, nodeId));
    free.sort((a, b) => apart(a) - apart(b));
    if (free.length > 0 && apart(free[0]) < SAME_ARM_DEGREES) names.set(road.id, free.shift()!.id);
  }
  return names;
}
