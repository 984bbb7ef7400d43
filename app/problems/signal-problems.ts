import type { Junction } from '../network/roads/types';
import type { LaneNetwork } from '../network/types';
import { LIMITS } from '../scene/limits';
import type { Phase, Scene, Signal } from '../scene/types';
import { goesInPhase } from '../signals/movements';
import { usualYellow } from '../signals/presets';
import { deletingFix, refTo, settingFix, type Fix } from './fix';
import { quotedName, quoted } from './lane-owner';
import { warning, type Problem } from './problem';
import { clashTest, signalledCrossings, signalledJunctions, type Signalled, type SignalWay } from './signal-ways';

/** A driver who cannot reach the line this long before the red stops instead, and should not have to brake harder. */
const CAUGHT = { margin: 0.3, braking: 4 };
const NEW_PHASE = { green: 15, yellow: 3, allRed: 1.5 };

export function* idleCrossings(scene: Scene, { stopLines }: LaneNetwork): Generator<Problem> {
  const entered = new Set(stopLines.map(({ crossingId }) => crossingId));
  for (const crossing of scene.crossings.filter(({ id }) => !entered.has(id))) {
    const ref = refTo('crossings', crossing);
    const message = `No path enters ${quoted(crossing)}, so its lights stop nothing.`;
    yield warning('idle-crossing', message, [ref], crossing.position, deletingFix(scene, 'Delete the Crossing', ref));
  }
}

/** Those found to have nothing wrong. A junction keeps its object until it changes. */
const soundJunctions = new WeakSet<Junction>();

export function* faultySignals(scene: Scene, network: LaneNetwork): Generator<Problem> {
  const faultsOf = (site: Signalled) =>
    [neverGreen, crossingGreens, shortYellows].flatMap((check) => [...check(scene, site)]);
  yield* signalledCrossings(scene, network).flatMap(faultsOf);
  for (const [junction, site] of signalledJunctions(scene, network, (each) => !soundJunctions.has(each))) {
    const faults = faultsOf(site);
    const restsOnOthers = network.buriedLane !== undefined || site.ways.some(({ isLetIn }) => isLetIn);
    if (faults.length === 0 && !restsOnOthers) soundJunctions.add(junction);
    yield* faults;
  }
}

const goingIn = (phase: Phase, ways: SignalWay[]) => ways.filter(({ from, to }) => goesInPhase(phase, from, to));
const armsOf = (ways: SignalWay[]) => [...new Set(ways.map(({ from }) => from))];

/** A new plan may end a green that used to run on, so its yellows are made safe too. */
function replanning(scene: Scene, label: string, { ref, signal, ways }: Signalled, phases: Phase[]): Fix | undefined {
  if (phases.length > LIMITS.phases) return undefined;
  const safe = phases.map((phase, index) => {
    const way = caughtBy(phases, index, ways);
    return way ? { ...phase, yellow: Math.max(usualYellow(way.speed), Math.ceil(shortestYellow(way.speed))) } : phase;
  });
  return settingFix(scene, label, [ref, { signal: { ...signal, phases: safe } satisfies Signal }]);
}

function* neverGreen(scene: Scene, site: Signalled): Generator<Problem> {
  const { ref, signal, ways, armName, areFacing } = site;
  const unserved = ways.filter(({ from, to }) => !signal.phases.some((phase) => goesInPhase(phase, from, to)));
  for (const arm of armsOf(unserved)) {
    const [own, clash] = [unserved.filter(({ from }) => from === arm), clashTest(site)];
    const exits = [...new Set(own.map(({ to }) => to))];
    const isWholeArm = own.length === ways.filter(({ from }) => from === arm).length;
    const go = isWholeArm ? [arm] : exits.map((to) => ({ from: arm, to }));
    const shared = signal.phases.findIndex((phase) => {
      const going = goingIn(phase, ways);
      const isRelated = going.some(({ from }) => from === arm || (isWholeArm && areFacing(from, arm)));
      return isRelated && !going.some((other) => own.some((way) => clash(way, other)));
    });
    const { phases } = signal;
    const fix =
      shared < 0
        ? replanning(scene, 'Add a Phase for It', site, [...phases, { go, ...NEW_PHASE }])
        : replanning(
            scene,
            `Let It Go in Phase ${shared + 1}`,
            site,
            phases.with(shared, { ...phases[shared], go: [...phases[shared].go, ...go] }),
          );
    const message = `At ${quotedName(scene, ref)}, traffic from ${armName(arm)} to ${exits.map(armName).join(' or ')} is never green.`;
    yield warning('never-green', message, [ref], own[0].position, fix);
  }
}

function* crossingGreens(scene: Scene, site: Signalled): Generator<Problem> {
  const { ref, signal, ways, armName } = site;
  const clash = clashTest(site);
  for (const [index, phase] of signal.phases.entries()) {
    const going = goingIn(phase, ways);
    const armsClash = (a: string, b: string) =>
      going.some((way) => way.from === a && going.some((other) => other.from === b && clash(way, other)));
    const groups: string[][] = [];
    for (const arm of armsOf(going)) {
      const peaceful = groups.filter((arms) => !arms.some((other) => armsClash(arm, other)));
      const group = peaceful.find((arms) => arms.some((other) => site.areFacing(arm, other))) ?? peaceful.at(0);
      if (group) group.push(arm);
      else groups.push([arm]);
    }
    if (groups.length < 2) continue;
    const [first, second] = [groups[0].find((arm) => armsClash(arm, groups[1][0]))!, groups[1][0]];
    // Arms without traffic stay in the first part, and the crosswalks go back to opening when it suits them.
    const groupOf = (arm: string) =>
      Math.max(
        0,
        groups.findIndex((arms) => arms.includes(arm)),
      );
    const parts = groups.map((_, part) => ({
      go: phase.go.filter((entry) => groupOf(typeof entry === 'string' ? entry : entry.from) === part),
      green: phase.green,
      yellow: phase.yellow,
      allRed: Math.max(phase.allRed, NEW_PHASE.allRed),
    }));
    const fix = replanning(scene, `Split Phase ${index + 1}`, site, signal.phases.toSpliced(index, 1, ...parts));
    const message = `At ${quotedName(scene, ref)}, phase ${index + 1} lets ${armName(first)} and ${armName(second)} cross with no right of way.`;
    yield warning('crossing-greens', message, [ref], site.position, fix);
  }
}

const shortestYellow = (speed: number) => CAUGHT.margin + speed / (2 * CAUGHT.braking);

/** The fastest of the ways whose green ends with a phase, if its yellow is too short for it. */
function caughtBy(phases: Phase[], index: number, ways: SignalWay[]): SignalWay | undefined {
  const next = phases[(index + 1) % phases.length];
  return goingIn(phases[index], ways)
    .filter(({ from, to, speed }) => !goesInPhase(next, from, to) && phases[index].yellow < shortestYellow(speed))
    .sort((a, b) => b.speed - a.speed)
    .at(0);
}

function* shortYellows(scene: Scene, site: Signalled): Generator<Problem> {
  const { ref, signal, ways, armName } = site;
  const caught = signal.phases.map((_, index) => caughtBy(signal.phases, index, ways));
  const index = caught.findIndex((way) => way !== undefined);
  if (index < 0) return;
  const { from, speed, position } = caught[index]!;
  const message = `At ${quotedName(scene, ref)}, the ${signal.phases[index].yellow} s yellow of phase ${index + 1} is too short for traffic from ${armName(from)} at ${Math.round(speed * 3.6)} km/h.`;
  const label = caught.filter(Boolean).length > 1 ? 'Lengthen the Yellows' : 'Lengthen the Yellow';
  yield warning('yellow-too-short', message, [ref], position, replanning(scene, label, site, signal.phases));
}
