// What a scene still lacks before vehicles stop at a red light. It is read from the scene alone, so the steps may be
// taken in any order, by any means, and undone.
import { isFreeEnd } from '../../app/edits/paths';
import { ENDS, lanesOf, typeOf } from '../../app/edits/roads/lines';
import { addSpawners } from '../../app/edits/spawners';
import { layoutScene, signalledJunctions } from '../../app/network/layout';
import { armIdsOf, roadsAt } from '../../app/scene/lookup';
import { isTrack } from '../../app/scene/trains';
import type { Scene } from '../../app/scene/types';

export type Step = 'draw' | 'cross' | 'lights' | 'traffic' | 'play' | 'tune';

/** Few enough for four arms of one lane to get through the usual plan. */
const GENTLE_INTERVAL = { min: 8, max: 14 };

export const hasStreets = ({ roads, paths }: Scene): boolean => roads.length + paths.length > 0;

export const hasTraffic = ({ spawners, lines, heroes, settings }: Scene): boolean =>
  spawners.length + lines.length + heroes.length + settings.ambientVehicles + settings.city.citizens > 0;

const hasLights = (scene: Scene): boolean =>
  signalledJunctions(scene).length > 0 || (scene.crossings.length > 0 && layoutScene(scene).stopLines.length > 0);

/** Lights go neither on a railway nor where only footpaths meet. */
const hasMeeting = (scene: Scene): boolean =>
  scene.paths.filter(({ footpath }) => !footpath).length > 1 ||
  scene.nodes.some(
    ({ id }) => armIdsOf(scene, id).length > 2 && !roadsAt(scene, id).some((road) => isTrack(scene, road)),
  );

export function nextStep(scene: Scene, isRunning: boolean): Step {
  if (!hasStreets(scene)) return 'draw';
  if (isRunning && !hasTraffic(scene)) return 'traffic';
  if (!hasLights(scene)) return hasMeeting(scene) ? 'lights' : 'cross';
  if (!hasTraffic(scene)) return 'traffic';
  return isRunning ? 'tune' : 'play';
}

/** The paths that branch off nothing, and the dead ends that a lane leads away from. */
export const entrancesOf = (scene: Scene): string[] => [
  ...scene.paths.filter((path) => !path.footpath && (path.closed || isFreeEnd(path, 'first'))).map(({ id }) => id),
  ...scene.roads
    .filter((road) => !typeOf(scene, road).isRail)
    .flatMap((road) =>
      ENDS.filter((end) => lanesOf(scene, road)[end === 'from' ? 'forward' : 'backward'] > 0).map((end) => road[end]),
    )
    .filter((id) => armIdsOf(scene, id).length === 1),
];

export const withTrafficAt = (scene: Scene, entrances: string[]): Scene =>
  addSpawners(
    scene,
    entrances.map((on) => ({ on, interval: { ...GENTLE_INTERVAL } })),
  ).scene;
