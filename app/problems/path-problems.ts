import { planHero } from '../cast/hero-route';
import { layoutScene } from '../network/layout';
import { controlPoints } from '../network/legs';
import type { LaneNetwork } from '../network/types';
import type { Path, Scene } from '../scene/types';
import { deletingFix, fixOf, refTo, type Fix } from './fix';
import { quoted } from './lane-owner';
import { warning, type Problem, type ProblemCode } from './problem';
import { lanesReachedFrom, vehicleSpawners } from './reach';

const SHORTEST_LOOP = 15;

function pathWarning(scene: Scene, path: Path, code: ProblemCode, message: string, fix: Fix): Problem {
  const first = controlPoints(scene, path).at(0);
  const position = first && { x: first.x, y: first.y, z: first.z };
  return warning(code, `${quoted(path)} ${message}`, [refTo('paths', path)], position, fix);
}

export function* undrivablePaths(scene: Scene, { startsAt, lanes, ringLengths }: LaneNetwork): Generator<Problem> {
  for (const path of scene.paths) {
    const tooShort = (message: string) =>
      pathWarning(scene, path, 'path-too-short', message, deletingFix(scene, 'Delete the Path', refTo('paths', path)));
    const hasLength = path.footpath
      ? layoutScene(scene).footpaths.some(({ id }) => id === path.id)
      : startsAt.has(path.id);
    if (!hasLength) yield tooShort('needs two points more than 0.5 m apart.');
    const start = path.closed ? startsAt.get(path.id)?.at(0) : undefined;
    if (start && ringLengths[lanes[start.lane].ring] < SHORTEST_LOOP)
      yield tooShort('is too small a loop to drive round.');
  }
}

export function* pathsWithoutTraffic(scene: Scene, network: LaneNetwork): Generator<Problem> {
  const { lanes, startsAt } = network;
  if (scene.settings.ambientVehicles > 0 || scene.paths.length === 0) return;
  const origins = vehicleSpawners(scene).map(({ on }) => on);
  const ofHeroes = scene.heroes.flatMap((hero) => planHero(scene, lanes, hero).lanes);
  const driven = new Set([...lanesReachedFrom(network, origins), ...ofHeroes].map((lane) => lanes[lane].pathId));
  for (const path of scene.paths) {
    if (driven.has(path.id) || !startsAt.has(path.id)) continue;
    const fix = fixOf(scene, 'Add a Spawner', [refTo('paths', path)], { type: 'add-spawner', pathId: path.id });
    yield pathWarning(
      scene,
      path,
      'no-traffic',
      'gets no traffic. Add a spawner to it, or lead another path into it.',
      fix,
    );
  }
}
