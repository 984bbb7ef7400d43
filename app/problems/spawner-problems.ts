import type { LaneNetwork } from '../network/types';
import { spawnerPosition } from '../picking/pick-object';
import { mayUse } from '../scene/access';
import { findById } from '../scene/lookup';
import { spawnsPedestrians } from '../scene/pedestrians';
import type { Scene, Spawner, VehicleType } from '../scene/types';
import { deletingFix, refTo, settingFix, type Fix } from './fix';
import { quoted } from './lane-owner';
import { warning, type Problem, type ProblemCode } from './problem';
import { lanesReachedFrom, mixOf, vehicleSpawners } from './reach';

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
  for (const spawner of vehicleSpawners(scene)) {
    const ref = refTo('spawners', spawner);
    if (findById(scene.nodes, spawner.on) && !network.startsAt.has(spawner.on)) {
      const fix = deletingFix(scene, 'Delete the Spawner', ref);
      yield spawnsNothing(scene, spawner, 'no-way-out', 'no lane leaves its node', fix);
    } else if (spawner.to?.length) {
      const arrivals = new Set(
        [...lanesReachedFrom(network, [spawner.on])].map((lane) => network.lanes[lane].road?.toNode),
      );
      for (const lost of spawner.to.filter((id) => !arrivals.has(id)).map((id) => findById(scene.nodes, id)!)) {
        const message = `No route leads from ${quoted(spawner)} to ${quoted(lost)}.`;
        yield warning(
          'unreachable-destination',
          message,
          [ref],
          lost.position,
          droppingDestination(scene, spawner, lost.id),
        );
      }
    }
  }
}

export function droppingDestination(scene: Scene, spawner: Spawner, nodeId: string): Fix {
  const to = spawner.to!.filter((id) => id !== nodeId);
  return settingFix(scene, 'Remove the Destination', [refTo('spawners', spawner), { to: to.length ? to : undefined }]);
}
