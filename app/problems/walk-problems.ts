import { junctionOf } from '../network/layout';
import { controlPoints } from '../network/legs';
import type { LaneNetwork } from '../network/types';
import { findById } from '../scene/lookup';
import { spawnsPedestrians } from '../scene/pedestrians';
import type { Scene } from '../scene/types';
import { FURTHEST_DETOUR, walkSpotNear } from '../walkways/spots';
import type { Walkway } from '../walkways/types';
import { walkNetworkOf } from '../walkways/walk-network';
import { deletingFix, refTo, settingFix } from './fix';
import { quoted } from './lane-owner';
import { warning, type Problem } from './problem';
import { lostDestinations } from './spawner-problems';

export function* brokenFootpaths(scene: Scene, { lanes }: LaneNetwork): Generator<Problem> {
  if (!scene.paths.some(({ footpath }) => footpath)) return;
  for (const { pathId, position } of walkNetworkOf(scene, lanes).breaks) {
    const message = `${quoted(findById(scene.paths, pathId)!)} runs into traffic where it can have no crosswalk, so nobody walks on there. Lead it straight across a road away from junctions, or end it at the sidewalk.`;
    yield warning('broken-footpath', message, [{ kind: 'paths', id: pathId }], position);
  }
}

export function* missingCrosswalks(scene: Scene): Generator<Problem> {
  for (const node of scene.nodes) {
    const arms = node.crosswalks ? (junctionOf(scene, node.id)?.arms ?? []) : [];
    if (arms.length < 2 || arms.some(({ hasCrosswalk, isRail }) => hasCrosswalk || isRail)) continue;
    const ref = refTo('nodes', node);
    const fix = settingFix(scene, 'Remove the Crosswalk', [ref, { crosswalks: undefined }]);
    const message = `${quoted(node)} has no room for a crosswalk. Move it further from the next node.`;
    yield warning('no-room-for-crosswalk', message, [ref], node.position, fix);
  }
}

export function* strandedPedestrians(scene: Scene, { lanes }: LaneNetwork): Generator<Problem> {
  for (const spawner of scene.spawners.filter((each) => spawnsPedestrians(scene, each))) {
    const network = walkNetworkOf(scene, lanes);
    const ref = refTo('spawners', spawner);
    const path = findById(scene.paths, spawner.on);
    const position = path ? controlPoints(scene, path).at(0) : findById(scene.nodes, spawner.on)!.position;
    const start = position && walkSpotNear(network, position, undefined, FURTHEST_DETOUR);
    if (!start) {
      const message = `${quoted(spawner)} spawns nobody: there is no sidewalk or footpath within ${FURTHEST_DETOUR} m.`;
      yield warning('no-walkway', message, [ref], position, deletingFix(scene, 'Delete the Spawner', ref));
      continue;
    }
    const district = network.districts[network.walkways[start.walkway].from];
    const isJoined = ({ from }: Walkway) => network.districts[from] === district;
    yield* lostDestinations(
      scene,
      spawner,
      (node) => walkSpotNear(network, node.position, isJoined, FURTHEST_DETOUR) !== undefined,
      (from, to) => `No way on foot leads from ${from} to ${to}. Add a crosswalk or a footpath.`,
    );
  }
}
