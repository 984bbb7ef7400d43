// A crossing and a signalised junction, described alike, so that one editor serves both.
import { offset, origin, turned } from '../maths/vectors';
import { cornersBetween } from '../network/curve';
import { junctionOf, layoutScene } from '../network/layout';
import type { Layout, StopLine } from '../network/layout-types';
import { junctionSignal } from '../network/roads/junction';
import type { Junction } from '../network/roads/types';
import { PATH_SPEED } from '../scene/complete';
import { displayName, findById } from '../scene/lookup';
import { hasPedestrians } from '../scene/pedestrians';
import { ARMS } from '../scene/schema';
import type { Crossing, ObjectRef, Point, Scene, Settings, Signal } from '../scene/types';
import { turnOf } from '../signals/movements';
import { presetSignal, type SignalPreset } from '../signals/presets';
import { walkSeconds } from '../signals/walk-phases';
import { movementsOf, namedArms, type Movement, type NamedArm } from './arms';

export interface SignalRef extends ObjectRef {
  kind: 'crossings' | 'nodes';
}

export interface SignalSite {
  ref: SignalRef;
  name: string;
  signal: Signal;
  /** Whether the plan follows the junction's shape, as it does until it is first edited. */
  isGenerated: boolean;
  arms: NamedArm[];
  /** The arms that have a light. */
  approaches: NamedArm[];
  movements: Movement[];
  /** Where anybody walks: the arms with a crosswalk, and for each phase the seconds in which people step out. */
  crosswalks: (NamedArm & { seconds: number[] })[];
  outline: Point[];
  preset: (preset: SignalPreset) => Signal;
}

const TURN_DEGREES = { back: -180, left: -90, straight: 0, right: 90 };

/** Undefined for anything that has no signal. */
export function signalSite(scene: Scene, { kind, id }: ObjectRef): SignalSite | undefined {
  const crossing = kind === 'crossings' && findById(scene.crossings, id);
  if (crossing) return crossingSite(crossing, layoutScene(scene), scene.settings.drivingSide);
  const node = kind === 'nodes' && findById(scene.nodes, id);
  const junction = node && junctionOf(scene, id);
  if (!node || !junction || !junction.signal) return undefined;
  const arms = namedArms(junction);
  return {
    ref: { kind: 'nodes', id },
    name: displayName(node),
    signal: junction.signal,
    isGenerated: !node.signal,
    arms,
    approaches: arms.filter((arm) => findById(junction.arms, arm.id)!.incoming.length > 0),
    movements: movementsOf(junction).filter(({ lines }) => lines.length > 0),
    crosswalks: hasPedestrians(scene) ? crosswalksOf(junction, junction.signal, arms) : [],
    outline: junction.kerbs.flat(),
    preset: (preset) => junctionSignal(preset, junction, scene.settings.drivingSide),
  };
}

function crosswalksOf(junction: Junction, signal: Signal, arms: NamedArm[]): SignalSite['crosswalks'] {
  const byPhase = walkSeconds(junction, signal);
  return arms.flatMap((arm) => {
    const index = junction.arms.findIndex(({ id }) => id === arm.id);
    return junction.arms[index].hasCrosswalk ? { ...arm, seconds: byPhase.map((seconds) => seconds[index]) } : [];
  });
}

function crossingSite(crossing: Crossing, layout: Layout, side: Settings['drivingSide']): SignalSite {
  const stopLines = layout.stopLines.filter(({ crossingId }) => crossingId === crossing.id);
  const arms = ARMS.map((id, index) => ({
    id,
    name: id,
    letters: id[0].toUpperCase(),
    outward: turned({ ...origin(), z: -1 }, crossing.heading - 90 * index),
  }));
  const movements = ARMS.flatMap((from) =>
    ARMS.flatMap((to) => {
      const lines = stopLines.filter(({ arm }) => arm === from).flatMap((line) => linesTo(to, line, layout));
      const starts = lines.map(([start]) => start);
      return lines.length > 0 ? [{ from, to, angle: TURN_DEGREES[turnOf(from, to)], lines, starts }] : [];
    }),
  );
  const approaches = arms.map(({ id, outward }) => ({
    id,
    outward,
    lanes: stopLines.filter(({ arm }) => arm === id).length,
    speed: PATH_SPEED.max,
    exits: movements
      .filter(({ from }) => from === id)
      .map(({ to }) => ({ to, isAcross: !['straight', side].includes(turnOf(id, to)) })),
  }));
  // An arm without traffic may share a green, ready for a path to come, but gets none to itself.
  const isServed = (preset: SignalPreset, lanes: number) => preset !== 'one-arm' || lanes > 0 || !stopLines.length;
  return {
    ref: { kind: 'crossings', id: crossing.id },
    name: displayName(crossing),
    signal: crossing.signal,
    isGenerated: false,
    arms,
    approaches: arms,
    movements,
    crosswalks: [],
    outline: arms.map(({ outward }) => offset(crossing.position, turned(outward, 45), crossing.size * Math.SQRT1_2)),
    preset: (preset) =>
      presetSignal(
        preset,
        approaches.filter(({ lanes }) => isServed(preset, lanes)),
        crossing.size,
      ),
  };
}

function linesTo(exit: string, { ways, distance }: StopLine, { lanes }: Layout): Point[][] {
  return ways
    .filter(({ to }) => to === exit)
    .map((way) =>
      way.lanes.flatMap((lane, index) => {
        const { curve } = lanes[lane];
        return cornersBetween(
          curve,
          index === 0 ? distance : 0,
          index === way.lanes.length - 1 ? way.exitDistance : curve.length,
        );
      }),
    );
}
