// Walkers for the editor: those that are in view and large enough to see, and the one that it is watching.
import { joined } from '../../app/meshes/mesh';
import type { Point } from '../../app/scene/types';
import { lengthAlong, postAt } from '../../app/walkways/posts';
import { POSE, STEP_SECONDS, type Bodies } from '../protocol/frame';
import type { ViewPlanes } from '../protocol/messages';
import { METRES_WALKED, PEDESTRIAN_TYPE, type WalkerReport } from '../protocol/walkers';
import { emptyPose } from '../run/poses';
import { isInView, viewWidthAt } from '../run/view';
import type { World } from '../state/state';
import { NONE } from '../state/table';
import { riderOfBody, waitingFigures } from '../transit/figures';
import { asideOf, lastPlace, placeAlong, pointOnWay } from './legs';
import { headingAt, metresWalked, placeOfWalker, speedOf } from './poses';
import { walkMapOf } from './walk-map';

const VIEW_MARGIN = 15;
/** Where the view is more metres across than this, a person is about a pixel. */
const WIDEST_VIEW = 800;

export function withWalkers(bodies: Bodies, world: World, view?: ViewPlanes, watched?: number): Bodies {
  const { walking, step } = world.state;
  const { walkers } = walking;
  const pose = emptyPose();
  const slots: number[] = [];
  const isSeen = (point: Point) =>
    !view || (isInView(view, point, VIEW_MARGIN) && viewWidthAt(view, point) < WIDEST_VIEW);
  for (let walker = 0; walker < walkers.top; walker++) {
    if (walkers.id[walker] === 0) continue;
    placeOfWalker(walkers, walker, step, pose);
    if (isSeen(pose) || walkers.id[walker] === watched) slots.push(walker);
  }
  const waiting = waitingFigures(world, isSeen);
  const ids = [...slots.map((walker) => walkers.id[walker]), ...waiting.map(({ id }) => id)];
  if (ids.length === 0) return bodies;

  const poses = new Float32Array(ids.length * POSE.stride);
  slots.forEach((walker, body) => {
    const at = body * POSE.stride;
    placeOfWalker(walkers, walker, step, pose);
    poses[at + POSE.x] = pose.x;
    poses[at + POSE.y] = pose.y;
    poses[at + POSE.z] = pose.z;
    poses[at + POSE.heading] = headingAt(walkers, walker, step);
    poses[at + METRES_WALKED] = metresWalked(walkers, walker, step);
    poses[at + POSE.speed] = speedOf(walkers, walker, step);
  });
  waiting.forEach(({ position: { x, y, z }, heading }, body) =>
    poses.set([x, y, z, heading], (slots.length + body) * POSE.stride),
  );
  const { count, typeIds } = bodies;
  return {
    ...bodies,
    count: count + ids.length,
    ids: joined(Uint32Array, [bodies.ids.subarray(0, count), ids]),
    types: joined(Uint16Array, [bodies.types.subarray(0, count), ids.map(() => typeIds.length)]),
    typeIds: [...typeIds, PEDESTRIAN_TYPE],
    lamps: joined(Uint8Array, [bodies.lamps.subarray(0, count), new Uint8Array(ids.length)]),
    poses: joined(Float32Array, [bodies.poses.subarray(0, count * POSE.stride), poses]),
  };
}

function reportWaiting(world: World, id: number): WalkerReport | undefined {
  const figure = waitingFigures(world, () => true).find((each) => each.id === id);
  if (!figure) return undefined;
  const waited = (world.state.step - figure.since) * STEP_SECONDS;
  return {
    id,
    speed: 0,
    doing: 'queuing',
    waited,
    spawnerId: undefined,
    routePoints: new Float32Array(),
    routeLength: 0,
  };
}

export function reportWalker(world: World, id: number | undefined): WalkerReport | undefined {
  const { walking, step } = world.state;
  const { walkers } = walking;
  const walker = id === undefined ? NONE : walkers.id.indexOf(id);
  if (walker === NONE) return id !== undefined && riderOfBody(id) !== undefined ? reportWaiting(world, id) : undefined;
  const [map, route, aside] = [walkMapOf(world), walking.routes[walker]!, asideOf(world, walker)];
  const points = [postAt(placeOfWalker(walkers, walker, step, emptyPose()), 0)];
  for (let hop = walkers.hop[walker], place = walkers.place[walker]; hop < route.length; hop++, place = 0) {
    const [way, isLast] = [route[hop], hop === route.length - 1];
    const end = isLast ? placeAlong(map, way, walkers.goal[walker]) : lastPlace(map, way);
    for (; place < end; place = Math.floor(place) + 1) points.push(postAt(pointOnWay(map, way, place, aside), 0));
    if (isLast) points.push(postAt(pointOnWay(map, way, end, aside), 0));
  }
  const isWaiting = walkers.dueAt[walker] === Infinity;
  return {
    id: walkers.id[walker],
    speed: speedOf(walkers, walker, step),
    doing: isWaiting ? 'waiting' : walkers.crosswalk[walker] === NONE ? 'walking' : 'crossing',
    waited: isWaiting ? (step - walkers.setOutAt[walker]) * STEP_SECONDS : 0,
    spawnerId: walkers.spawner[walker] === NONE ? undefined : world.scene.spawners[walkers.spawner[walker]].id,
    routePoints: new Float32Array(points.flatMap(({ x, y, z }) => [x, y, z])),
    routeLength: lengthAlong(points),
  };
}
