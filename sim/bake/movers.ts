// Bodies as animated nodes. A node serves one body after another of the same look, and is hidden between them.
import type { Node, vec3, vec4 } from '@gltf-transform/core';
import FlatQueue from 'flatqueue';
import { Euler } from 'three/src/math/Euler.js';
import { Quaternion } from 'three/src/math/Quaternion.js';
import { arcTangent } from '../../app/maths/angles';
import { norm } from '../../app/maths/vectors';
import { vertexOf } from '../../app/meshes/mesh';
import { paintOf } from '../../app/meshes/vehicle-paints';
import type { ParkedCar } from '../../app/parking/parked-cars';
import { POSE } from '../protocol/frame';
import { METRES_WALKED, PEDESTRIAN_SIZE } from '../protocol/walkers';
import { lastStepOf, TRACK_STRIDE, type Film, type BodyTrack } from './film';
import type { Keys, Stage } from './stage';
import { thin } from './thin';
import type { Costume, Wardrobe } from './wardrobe';

/** Shares of the tolerance. What is left is for rounding. */
const BUDGET = { moving: 0.6, turning: 0.34 };
const SWING_TOLERANCE = 0.45;
/** In steps. A hidden node holds its pose for a while, so that an engine which resamples the keys shows no slide. */
const [SHOWN_BEYOND, HELD, RESTED] = [0.1, 2, 6];

export const rotationOf = (heading: number, pitch: number): vec4 =>
  new Quaternion().setFromEuler(new Euler(-pitch, heading, 0, 'YXZ')).toArray() as vec4;

/** Gives the number of nodes. */
export function addMovers(stage: Stage, wardrobe: Wardrobe, film: Film, tolerance: number): number {
  const pools = new Map<Costume, { resting: FlatQueue<BodyTrack[]>; all: BodyTrack[][] }>();
  for (const track of film.tracks.toSorted((a, b) => a.first - b.first)) {
    const costume = wardrobe.costumeOf(track.look);
    if (!pools.has(costume)) pools.set(costume, { resting: new FlatQueue(), all: [] });
    const { resting, all } = pools.get(costume)!;
    const uses = (resting.peekValue() ?? Infinity) <= track.first ? resting.pop()! : all[all.push([]) - 1];
    uses.push(track);
    resting.push(uses, lastStepOf(track) + RESTED);
  }
  let nodes = 0;
  for (const [{ name, mesh, reach }, { all }] of pools) {
    for (const uses of all) {
      const node = stage.node(uses[0].look.type ? 'Vehicles' : 'Pedestrians', `${name} ${++nodes}`).setMesh(mesh);
      animate(stage, node, uses, film.steps, tolerance, reach);
    }
  }
  return nodes;
}

function animate(stage: Stage, node: Node, uses: BodyTrack[], steps: number, tolerance: number, reach: number): void {
  const { type } = uses[0].look;
  const { length, width, height } = type ?? PEDESTRIAN_SIZE;
  // Two rotations that are a small angle apart differ, as quaternions, by half of it.
  const turning = (BUDGET.turning * tolerance) / Math.max(reach, norm(length / 2, width / 2, height)) / 2;
  const moves = keysOf(uses, 3, BUDGET.moving * tolerance, (poses, at) => poses.slice(at + POSE.x, at + POSE.z + 1));
  let before: vec4 = [0, 0, 0, 1];
  const turns = keysOf(uses, 4, turning, (poses, at) => {
    const rotation = rotationOf(poses[at + POSE.heading], type ? poses[at + POSE.pitch] : 0);
    const isNear = rotation.reduce((dot, part, axis) => dot + part * before[axis], 0) >= 0;
    return (before = isNear ? rotation : (rotation.map((part) => -part) as vec4));
  });
  node.setTranslation(moves.values.slice(0, 3) as vec3).setRotation(turns.values.slice(0, 4) as vec4);
  stage.animate(node, 'translation', moves);
  stage.animate(node, 'rotation', turns);
  if (!type) {
    const swings = keysOf(uses, 1, SWING_TOLERANCE, (poses, at) => [poses[at + METRES_WALKED]]);
    const values = swings.values.flatMap((swing) => [Math.max(0, swing), Math.max(0, -swing)]);
    stage.animate(node, 'weights', { steps: swings.steps, values });
  }
  const flips = uses.flatMap((track) => [track.first - SHOWN_BEYOND, lastStepOf(track) + SHOWN_BEYOND]);
  stage.blink(
    node,
    uses[0].first === 0,
    flips.filter((step) => step > 0 && step < steps),
  );
}

function keysOf(
  uses: BodyTrack[],
  size: number,
  tolerance: number,
  read: (poses: number[], at: number) => number[],
): Keys {
  const keys: Keys = { steps: [], values: [] };
  uses.forEach((track, use) => {
    const samples: number[] = [];
    for (let at = 0; at < track.poses.length; at += TRACK_STRIDE) samples.push(...read(track.poses, at));
    const add = (sample: number, later = 0) => {
      keys.steps.push(track.first + sample + later);
      keys.values.push(...samples.slice(sample * size, (sample + 1) * size));
    };
    const kept = thin(samples, size, tolerance);
    if (use > 0) add(0, -HELD);
    for (const sample of kept) add(sample);
    if (use < uses.length - 1) add(kept.at(-1)!, HELD);
  });
  return keys;
}

export function addParked(stage: Stage, wardrobe: Wardrobe, cars: ParkedCar[]): void {
  cars.forEach(({ position, direction: { x, y, z }, type, lot }, at) => {
    const { name, mesh } = wardrobe.costumeOf({ type, paint: paintOf(type.shape, lot) });
    const rotation = rotationOf(arcTangent(x, z), arcTangent(y, norm(x, z)));
    stage
      .node('Parked cars', `Parked ${name} ${at + 1}`, vertexOf(position))
      .setMesh(mesh)
      .setRotation(rotation);
  });
}
