// What is wrong with a scene that is well formed. The editor's panel and `greenwave check` show the same list.
import { compileScene } from '../network/compile';
import { pointAt } from '../network/curve';
import { layoutScene } from '../network/layout';
import type { LaneNetwork } from '../network/types';
import { mayUse } from '../scene/access';
import { findById, refKey } from '../scene/lookup';
import { spawnsPedestrians } from '../scene/pedestrians';
import { effectiveMix } from '../scene/rates';
import type { MixEntry, Path, Scene } from '../scene/types';
import { goesInPhase } from '../signals/movements';
import { nameOf, ownerOf, quoted } from './lane-owner';
import { brokenLines } from './line-problems';
import { overlapsOf } from './overlaps';
import { homelessCitizens, remotePlaces } from './place-problems';
import type { Problem } from './problem';
import { tightTracks } from './rail-problems';
import { blockedJunctions, crossedRoads, lanesReachedFrom, strandedSpawners } from './road-problems';
import { brokenFootpaths, missingCrosswalks, strandedPedestrians } from './walk-problems';

/** Paths that cross at a shallow angle meet nose to nose for less than this. */
const HEAD_ON_METRES = 15;
const SHORTEST_LOOP = 15;

/** Errors first. */
export function findProblems(scene: Scene): Problem[] {
  const network = compileScene(scene);
  return [
    tooManyOverlaps,
    headOnOverlaps,
    undrivablePaths,
    tightBends,
    tightTracks,
    pathsWithoutTraffic,
    idleSpawners,
    idleCrossings,
    neverGreen,
    strandedSpawners,
    blockedJunctions,
    crossedRoads,
    brokenFootpaths,
    missingCrosswalks,
    strandedPedestrians,
    brokenLines,
    homelessCitizens,
    remotePlaces,
  ].flatMap((check) => [...check(scene, network)]);
}

function* tooManyOverlaps(scene: Scene, { lanes, buriedLane }: LaneNetwork): Generator<Problem> {
  if (buriedLane === undefined) return;
  const owner = ownerOf(lanes[buriedLane]);
  const message = `${nameOf(scene, owner)} has about fifty or more lanes lying on it, so no traffic can run. Use forks and joins instead.`;
  yield {
    severity: 'error',
    code: 'too-many-overlaps',
    message,
    objects: [owner],
    position: pointAt(lanes[buriedLane].curve, 0),
  };
}

function* headOnOverlaps(scene: Scene, network: LaneNetwork): Generator<Problem> {
  const reported = new Set<string>();
  for (const { conflict, lane, rivalLane } of overlapsOf(network)) {
    const { start, end, headOnLength } = conflict;
    if (headOnLength < HEAD_ON_METRES) continue;
    const owners = new Map([lane, rivalLane].map(ownerOf).map((owner) => [refKey(owner), owner]));
    const key = JSON.stringify([...owners.keys()].sort());
    if (reported.has(key)) continue;
    reported.add(key);
    const [a, b] = [...owners.values()].map((owner) => nameOf(scene, owner));
    const what = b ? `${a} and ${b} overlap head-on` : `${a} runs back over itself`;
    yield {
      severity: 'error',
      code: 'head-on-overlap',
      message: `${what} for ${Math.round(headOnLength)} m. Move the two directions at least 3 m apart.`,
      objects: [...owners.values()],
      position: pointAt(lane.curve, (start + end) / 2),
    };
  }
}

function pathWarning(path: Path, code: string, message: string): Problem {
  const first = path.waypoints.at(0);
  const position = first && { x: first.x, y: first.y, z: first.z };
  return {
    severity: 'warning',
    code,
    message: `${quoted(path)} ${message}`,
    objects: [{ kind: 'paths', id: path.id }],
    position,
  };
}

function* undrivablePaths(scene: Scene, { startsAt, lanes, ringLengths }: LaneNetwork): Generator<Problem> {
  for (const path of scene.paths) {
    const hasLength = path.footpath
      ? layoutScene(scene).footpaths.some(({ id }) => id === path.id)
      : startsAt.has(path.id);
    if (!hasLength) yield pathWarning(path, 'path-too-short', 'needs two points more than 0.5 m apart.');
    const start = path.closed ? startsAt.get(path.id)?.at(0) : undefined;
    if (start && ringLengths[lanes[start.lane].ring] < SHORTEST_LOOP)
      yield pathWarning(path, 'path-too-short', 'is too small a loop to drive round.');
  }
}

function* tightBends(scene: Scene, { lanes }: LaneNetwork): Generator<Problem> {
  const reported = new Set<string>();
  for (const lane of lanes) {
    if (lane.tightBend < 0 || lane.isRail) continue;
    const owner = ownerOf(lane);
    if (reported.has(refKey(owner))) continue;
    reported.add(refKey(owner));
    const message = `${nameOf(scene, owner)} turns more tightly than a car can. Spread its points out.`;
    yield {
      severity: 'warning',
      code: 'bend-too-tight',
      message,
      objects: [owner],
      position: pointAt(lane.curve, lane.tightBend * lane.curve.spacing),
    };
  }
}

function* pathsWithoutTraffic(scene: Scene, network: LaneNetwork): Generator<Problem> {
  const { lanes, startsAt } = network;
  if (scene.settings.ambientVehicles > 0 || scene.paths.length === 0) return;
  const reached = lanesReachedFrom(
    network,
    scene.spawners.flatMap((spawner) => (spawnsPedestrians(scene, spawner) ? [] : spawner.on)),
  );
  const driven = new Set([...reached].map((lane) => lanes[lane].pathId));
  for (const path of scene.paths) {
    if (driven.has(path.id) || !startsAt.has(path.id)) continue;
    yield pathWarning(path, 'no-traffic', 'gets no traffic. Add a spawner to it, or lead another path into it.');
  }
}

function* idleSpawners(scene: Scene, { lanes, startsAt }: LaneNetwork): Generator<Problem> {
  for (const spawner of scene.spawners) {
    const warning = (code: string, reason: string): Problem => ({
      severity: 'warning',
      code,
      message: `${quoted(spawner)} spawns nothing: ${reason}.`,
      objects: [{ kind: 'spawners', id: spawner.id }],
    });
    const mix = effectiveMix(spawner.vehicles, scene, spawner.on);
    const starts = startsAt.get(spawner.on);
    const hasLane = ({ type }: MixEntry) =>
      starts?.some(({ lane }) => mayUse(lanes[lane], findById(scene.vehicleTypes, type)!));
    const drives = !spawnsPedestrians(scene, spawner);
    if (drives && mix.length === 0) yield warning('empty-mix', 'every weight in its mix is 0');
    else if (drives && starts && !mix.some(hasLane))
      yield warning('no-open-lane', 'its vehicles may use none of its lanes');
    if ((spawner.start ?? 0 - scene.settings.warmUp) > (spawner.end ?? Infinity))
      yield warning('empty-period', 'it ends before it starts');
  }
}

function* idleCrossings({ crossings }: Scene, { stopLines }: LaneNetwork): Generator<Problem> {
  const entered = new Set(stopLines.map(({ crossingId }) => crossingId));
  for (const crossing of crossings) {
    if (entered.has(crossing.id)) continue;
    const { id, position } = crossing;
    const message = `No path enters ${quoted(crossing)}, so its lights stop nothing.`;
    yield { severity: 'warning', code: 'idle-crossing', message, objects: [{ kind: 'crossings', id }], position };
  }
}

function* neverGreen({ crossings }: Scene, { stopLines, lanes }: LaneNetwork): Generator<Problem> {
  const reported = new Set<string>();
  for (const { crossingId, arm, ways, lane, distance } of stopLines) {
    const crossing = findById(crossings, crossingId)!;
    for (const { to } of ways) {
      const key = `${arm} ${to} ${crossingId}`;
      if (reported.has(key) || crossing.signal.phases.some((phase) => goesInPhase(phase, arm, to))) continue;
      reported.add(key);
      yield {
        severity: 'warning',
        code: 'never-green',
        message: `At ${quoted(crossing)}, traffic from ${arm} to ${to} is never green.`,
        objects: [{ kind: 'crossings', id: crossingId }],
        position: pointAt(lanes[lane].curve, distance),
      };
    }
  }
}
