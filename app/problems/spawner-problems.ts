import type { LaneNetwork } from '../network/types';
import { spawnerPosition } from '../picking/pick-object';
import { mayUse } from '../scene/access';
import { findById } from '../scene/lookup';
import { spawnsPedestrians } from '../scene/pedestrians';
import type { RoadNode, Scene, Spawner, VehicleType } from '../scene/types';
import { deletingFix, refTo, settingFix, type Fix } from './fix';
import { quoted } from './lane-owner';
import { warning, type Problem, type ProblemCode } from './problem';
import { arrivalTests, mixOf, vehicleSpawners } from './reach';

function spawnsNothing(scene: Scene, spawner: Spawner, code: ProblemCode, reason: string, fix?: Fix): Problem {
  const place = spawnerPosition(scene, spawner);
  const position = place && { x: place.x, y: place.y, z: place.z };
  return warning(code, `${quoted(spawner)} spawns nothing: ${reason}.`, [refTo('spawners', spawner)], position, fix);
}

export function* idleSpawners(scene: Scene, { lanes, startsAt }: LaneNetwork): Generator<Problem> {
  for (const spawner of scene.spawners) {
    const ref = refTo('spawners', spawner);
    const starts = startsAt.get(spawner.on);
    const hasLane = (type: VehicleType) => !starts || starts.some(({ lane }) => mayUse(lanes[lane], type));
    const mix = mixOf(scene, spawner);
    if (!spawnsPedestrians(scene, spawner) && !mix.some(({ type }) => hasLane(type))) {
      const vehicles = scene.vehicleTypes.filter(hasLane).map(({ id, weight }) => ({ type: id, weight: weight || 1 }));
      const fix =
        vehicles.length > 0 ? settingFix(scene, 'Spawn All That May Drive Here', [ref, { vehicles }]) : undefined;
      yield mix.length === 0
        ? spawnsNothing(scene, spawner, 'empty-mix', 'every weight in its mix is 0', fix)
        : spawnsNothing(scene, spawner, 'no-open-lane', 'its vehicles may use none of its lanes', fix);
    }
    if ((spawner.start ?? 0 - scene.settings.warmUp) > (spawner.end ?? Infinity)) {
      const fix = settingFix(scene, 'Remove the End Time', [ref, { end: undefined }]);
      yield spawnsNothing(scene, spawner, 'empty-period', 'it ends before it starts', fix);
    }
  }
}

export function* strandedSpawners(scene: Scene, network: LaneNetwork): Generator<Problem> {
  const arrivalTestFrom = arrivalTests(network);
  for (const spawner of vehicleSpawners(scene)) {
    const ref = refTo('spawners', spawner);
    if (findById(scene.nodes, spawner.on) && !network.startsAt.has(spawner.on)) {
      const fix = deletingFix(scene, 'Delete the Spawner', ref);
      yield spawnsNothing(scene, spawner, 'no-way-out', 'no lane leaves its node', fix);
    } else if (spawner.to?.length) {
      yield* lostDestinations(
        scene,
        spawner,
        arrivalTestFrom(spawner.on),
        (from, to) => `No route leads from ${from} to ${to}.`,
      );
    }
  }
}

/** `tell` is given the names of the spawner and of a destination that it cannot reach. */
export function* lostDestinations(
  scene: Scene,
  spawner: Spawner,
  isReached: (node: RoadNode) => boolean,
  tell: (from: string, to: string) => string,
): Generator<Problem> {
  const ref = refTo('spawners', spawner);
  for (const node of (spawner.to ?? []).map((id) => findById(scene.nodes, id)!)) {
    if (isReached(node)) continue;
    const to = spawner.to!.filter((id) => id !== node.id);
    const fix = settingFix(scene, 'Remove the Destination', [ref, { to: to.length ? to : undefined }]);
    yield warning('unreachable-destination', tell(quoted(spawner), quoted(node)), [ref], node.position, fix);
  }
}
