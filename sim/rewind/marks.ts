// What is worth going back to: where jams began, vehicles were removed, cues fired and the scene was edited.
import { pointAt } from '../../app/network/curve';
import { displayName, findById } from '../../app/scene/lookup';
import type { Point } from '../../app/scene/types';
import { STEPS_PER_SECOND, toSteps } from '../../app/signals/plan';
import { delayOn, vehiclesOn } from '../measures/lanes';
import { JAM_SAMPLE_SECONDS, type Happenings, type Mark } from '../protocol/timeline';
import type { World } from '../state/state';
import { NONE } from '../state/table';

/** A lane is jammed while it holds this many vehicles and costs each this long, which one red light does not. */
const JAM = { vehicles: 4, seconds: 45, speed: 2 };
/** Marks of one kind and name that come closer than this are one happening. */
const SAME_SECONDS = { jam: 60, removal: 5, edit: 3, cue: 1 };
const MOST_MARKS = 1000;

export class MarkLog {
  /** Replaced whenever it changes. */
  happenings: Happenings = { marks: [], jams: [] };
  private removed = 0;
  private firings = 0;

  afterStep(world: World, oldestStep: number): void {
    const { step } = world.state;
    if (step < 0) return;
    this.noteRemovals(world);
    this.noteFirings(world);
    if (step % toSteps(JAM_SAMPLE_SECONDS) !== 0) return;
    this.keepWhere((time) => time >= oldestStep / STEPS_PER_SECOND);
    this.noteJams(world);
  }

  afterEdit(world: World, label: string): void {
    this.add({ kind: 'edit', time: timeOf(world), label });
    this.noteRemovals(world);
  }

  cutAfter(world: World): void {
    this.keepWhere((time) => time <= timeOf(world));
    this.removed = world.state.totals.removed;
    this.firings = world.state.cues.firings;
  }

  noteFirings({ scene, state: { cues } }: World): void {
    if (cues.firings === this.firings) return;
    for (const [cueId, { step, serial }] of cues.fired) {
      if (serial <= this.firings) continue;
      this.add({ kind: 'cue', time: step / STEPS_PER_SECOND, label: displayName(findById(scene.cues, cueId)!), cueId });
    }
    this.firings = cues.firings;
  }

  private noteRemovals(world: World): void {
    const { totals, removals } = world.state;
    if (totals.removed > this.removed) {
      this.add({ kind: 'removal', time: timeOf(world), position: removals.at(-1)!.position });
    }
    this.removed = totals.removed;
  }

  private noteJams(world: World): void {
    const { measures } = world.state;
    const { length } = world.laneTable;
    let [vehicles, worst] = [0, -1];
    for (let lane = 0; lane < length.length; lane++) {
      const held = vehiclesOn(measures, lane);
      if (held < JAM.vehicles || delayOn(measures, lane, length[lane]) < JAM.seconds) continue;
      vehicles += held;
      if (worst < 0 || held > vehiclesOn(measures, worst)) worst = lane;
    }
    if (worst < 0) return;
    const time = timeOf(world);
    const { jams } = this.happenings;
    if (time - (jams.at(-1)?.time ?? -Infinity) > SAME_SECONDS.jam) {
      this.add({ kind: 'jam', time, position: headOfQueue(world, worst) });
    }
    this.happenings = { ...this.happenings, jams: [...jams, { time, vehicles: Math.round(vehicles) }] };
  }

  private add(mark: Mark): void {
    const { marks } = this.happenings;
    const previous = marks.findLast(({ kind, cueId }) => kind === mark.kind && cueId === mark.cueId);
    if (previous && previous.label === mark.label && mark.time - previous.time < SAME_SECONDS[mark.kind]) return;
    this.happenings = { ...this.happenings, marks: [...marks, mark].slice(-MOST_MARKS) };
  }

  private keepWhere(isKept: (time: number) => boolean): void {
    const { marks, jams } = this.happenings;
    const kept = { marks: marks.filter(({ time }) => isKept(time)), jams: jams.filter(({ time }) => isKept(time)) };
    if (kept.marks.length < marks.length || kept.jams.length < jams.length) this.happenings = kept;
  }
}

/** A path's lane may be kilometres long, so its end could be nowhere near the jam. */
function headOfQueue({ network, state: { places, vehicles } }: World, lane: number): Point {
  const { entries, front } = places.visits;
  const { curve } = network.lanes[lane];
  let visit = front[lane];
  while (visit !== NONE && vehicles.speed[entries.vehicle[visit]] > JAM.speed) visit = entries.behind[visit];
  return pointAt(
    curve,
    visit === NONE ? curve.length : vehicles.odometer[entries.vehicle[visit]] - entries.origin[visit],
  );
}

const timeOf = ({ state }: World) => state.step / STEPS_PER_SECOND;
