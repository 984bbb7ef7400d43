// What is wrong with a scene that is well formed. The editor's panel and `greenwave check` show the same list.
import type { Level } from '../art/level';
import { compileScene } from '../network/compile';
import { remembered } from '../scene/remembered';
import { SCENE_LISTS, type Scene } from '../scene/types';
import { tightBends } from './bend-problems';
import { tightForBuses } from './bus-problems';
import { sitesOf, type Site } from './comings-and-goings';
import { faultyCues, miscuedSpawners, strayClosures, unsentHeroes } from './cue-problems';
import { overloads } from './demand-problems';
import { steepGrades } from './grade-problems';
import { strandedHeroes } from './hero-problems';
import { lanesOffLevel } from './level-problems';
import { brokenLines } from './line-problems';
import { loosePathEnds, looseRoadEnds } from './loose-ends';
import { missingModels } from './model-problems';
import { crossedRoads, headOnOverlaps, tooManyOverlaps } from './overlap-problems';
import { pathsWithoutTraffic, undrivablePaths } from './path-problems';
import { homelessCitizens, remotePlaces } from './place-problems';
import type { Check, Problem } from './problem';
import { tightTracks } from './rail-problems';
import { blockedJunctions } from './road-problems';
import { seenComingOrGoing } from './sight-problems';
import { faultySignals, idleCrossings } from './signal-problems';
import { idleSpawners, strandedSpawners } from './spawner-problems';
import { brokenFootpaths, missingCrosswalks, strandedPedestrians } from './walk-problems';

const ERROR_CHECKS: Check[] = [tooManyOverlaps, headOnOverlaps];

const CHECKS: Check[] = [
  ...ERROR_CHECKS,
  undrivablePaths,
  loosePathEnds,
  looseRoadEnds,
  crossedRoads,
  blockedJunctions,
  pathsWithoutTraffic,
  idleSpawners,
  strandedSpawners,
  idleCrossings,
  faultySignals,
  overloads,
  tightBends,
  tightForBuses,
  tightTracks,
  steepGrades,
  lanesOffLevel,
  brokenFootpaths,
  missingCrosswalks,
  strandedPedestrians,
  brokenLines,
  strandedHeroes,
  strayClosures,
  faultyCues,
  miscuedSpawners,
  unsentHeroes,
  homelessCitizens,
  remotePlaces,
];

const ABSENT = {};
const CHECKED_LISTS = SCENE_LISTS.filter((list) => list !== 'players' && list !== 'bookmarks');

/** No check above reads players or bookmarks, so dragging one repeats none of them. */
const checked = remembered(
  ([scene, level]: [Scene, Level | undefined]) => [
    scene.settings,
    scene.terrain ?? ABSENT,
    level ?? ABSENT,
    ...CHECKED_LISTS.map((list) => scene[list]),
  ],
  (): { problems: Problem[]; checksDone: number; sites?: Site[] } => ({ problems: [], checksDone: 0 }),
);

/** Runs one check, and more while there is time, so that `findProblems` is quick. Returns whether any are left. */
export function checkAhead(scene: Scene, level: Level | undefined, hasTime: () => boolean): boolean {
  const known = checked([scene, level]);
  while (known.checksDone < CHECKS.length) {
    known.problems = known.problems.concat([...CHECKS[known.checksDone](scene, compileScene(scene), level)]);
    // In such a pile the other checks would compare everything with everything.
    if (compileScene(scene).buriedLane !== undefined) known.checksDone = CHECKS.length;
    else if (++known.checksDone < CHECKS.length && !hasTime()) return true;
  }
  return false;
}

export const findErrors = (scene: Scene): Problem[] =>
  ERROR_CHECKS.flatMap((check) => [...check(scene, compileScene(scene))]);

/** Models are looked for only by a caller that has a disk. */
export function findProblems(scene: Scene, fileExists?: (file: string) => boolean, level?: Level): Problem[] {
  checkAhead(scene, level, () => true);
  const known = checked([scene, level]);
  const isWatched = scene.players.length + scene.bookmarks.length > 0;
  const sites = isWatched ? (known.sites ??= sitesOf(scene, compileScene(scene))) : [];
  return [
    ...known.problems,
    ...seenComingOrGoing(scene, sites, level),
    ...(fileExists ? missingModels(scene, fileExists) : []),
  ];
}
