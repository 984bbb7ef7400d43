// Where a scene is better or worse than its baseline. The measure is time lost by all vehicles together, which, unlike
// a delay for each, adds up over lanes that were split and means something on one that was added or removed.
import { stripsOfCurves, tilesOf } from '../../app/meshes/lane-tiles';
import { directionAt, pointAt } from '../../app/network/curve';
import { layoutScene } from '../../app/network/layout';
import type { Lane } from '../../app/network/layout-types';
import { ownerOf } from '../../app/problems/lane-owner';
import { displayName, findById } from '../../app/scene/lookup';
import type { Scene } from '../../app/scene/types';
import type { ChangedPlace, ChangeTile, Comparison } from '../protocol/compare';
import { matchPlaces } from './match-places';
import { marginOf, meanOf } from './paired';

/** Vehicles held up. */
const LEAST_CHANGE = 0.2;
const MOST_LISTED = 100;

export interface Runs {
  scene: Scene;
  /** By seed and then by lane. */
  lostSeconds: Float32Array[];
}

interface Change extends Pick<ChangedPlace, 'change' | 'only'> {
  /** As they are now, unless they were removed. */
  lanes: Lane[];
}

const sumOver = (lanes: number[], byLane: Float32Array) => lanes.reduce((sum, lane) => sum + byLane[lane], 0);

export function changedPlaces(before: Runs, after: Runs, seconds: number): Pick<Comparison, 'places' | 'tiles'> {
  const [oldLanes, newLanes] = [layoutScene(before.scene).lanes, layoutScene(after.scene).lanes];
  const changes: Change[] = [];
  for (const place of matchPlaces(oldLanes, newLanes)) {
    const bySeed = after.lostSeconds.map(
      (lost, seed) => (sumOver(place.after, lost) - sumOver(place.before, before.lostSeconds[seed])) / seconds,
    );
    const change = meanOf(bySeed);
    if (Math.abs(change) < Math.max(LEAST_CHANGE, marginOf(bySeed, 99))) continue;
    const only = place.after.length === 0 ? 'removed' : place.before.length === 0 ? 'added' : undefined;
    const lanes = only === 'removed' ? place.before.map((at) => oldLanes[at]) : place.after.map((at) => newLanes[at]);
    changes.push({ change, only, lanes });
  }
  changes.sort((a, b) => Math.abs(b.change) - Math.abs(a.change));
  const places = changes.slice(0, MOST_LISTED).map(({ lanes, ...change }) => {
    const longest = lanes.reduce((a, b) => (b.curve.length > a.curve.length ? b : a));
    const name = placeName((change.only === 'removed' ? before : after).scene, longest);
    return { ...change, name, position: pointAt(longest.curve, longest.curve.length / 2) };
  });
  return { places, tiles: [true, false].flatMap((isBetter) => tilesOfChanges(changes, isBetter)) };
}

function placeName(scene: Scene, lane: Lane): string {
  const { kind, id } = ownerOf(lane);
  const name = displayName(findById<{ id: string }>(scene[kind], id)!);
  if (kind !== 'roads') return name;
  const { x, z } = directionAt(lane.curve, lane.curve.length / 2);
  return `${name}, ${Math.abs(x) > Math.abs(z) ? (x > 0 ? 'east' : 'west') : z > 0 ? 'south' : 'north'}bound`;
}

function tilesOfChanges(changes: Change[], isBetter: boolean): ChangeTile[] {
  const drawn = changes
    .filter(({ change }) => change < 0 === isBetter)
    .flatMap(({ lanes, change }) => lanes.map(({ curve, turn }) => ({ curve, turn, size: Math.abs(change) })));
  return tilesOf(drawn).map(({ isOfTurns, members }) => ({
    isOfTurns,
    isBetter,
    strips: stripsOfCurves(members.map((at) => drawn[at].curve)),
    values: Float32Array.from(members, (at) => drawn[at].size),
  }));
}
