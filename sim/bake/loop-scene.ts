// Makes a run repeat itself as nearly as it can: signals fit the loop's length, and each lap has the same spawns.
import { retime } from '../../app/edits/retime';
import { layoutScene } from '../../app/network/layout';
import { findById } from '../../app/scene/lookup';
import type { Scene, Signal } from '../../app/scene/types';
import { planSignal, STEPS_PER_SECOND, toSteps } from '../../app/signals/plan';
import type { World } from '../state/state';

/** Time for queues to settle into the rhythm. */
const LEAD_IN_SECONDS = 240;
const SHORTEST_GREEN = toSteps(4);

/** It has no cues, since each happens only once. */
export function sceneForLoop(scene: Scene, steps: number): { scene: Scene; retimed: number } {
  const { junctions } = layoutScene(scene);
  const retimings = [...scene.crossings, ...junctions.values()].flatMap(({ id, signal }) => {
    const after =
      signal && fitted(signal, steps, (findById(scene.crossings, id) ?? findById(scene.nodes, id))?.name ?? id);
    return after && after !== signal ? { id, after } : [];
  });
  const settings = { ...scene.settings, warmUp: Math.max(scene.settings.warmUp, LEAD_IN_SECONDS) };
  return { scene: { ...retime(scene, retimings), settings, cues: [] }, retimed: retimings.length };
}

/** On fixed time, with its greens stretched alike to the nearest cycle that goes into the loop evenly. */
function fitted(signal: Signal, steps: number, name: string): Signal {
  const { cycle, phases, isActuated } = planSignal(name, signal, []);
  if (steps % cycle === 0 && !isActuated) return signal;
  const floors = phases.map(({ green }) => Math.min(green, SHORTEST_GREEN));
  // One more each, so that greens which are all at their floors still share out what is spare.
  const weights = phases.map(({ green }, at) => green - floors[at] + 1);
  const sum = (values: number[]) => values.reduce((a, b) => a + b, 0);
  const shortest = sum(floors) + sum(phases.map(({ yellow, allRed }) => yellow + allRed));
  if (shortest > steps)
    throw new Error(`The signal ${JSON.stringify(name)} needs a loop of at least ${shortest / STEPS_PER_SECOND} s.`);
  const change = (other: number) => Math.max(other / cycle, cycle / other);
  let best = steps;
  for (let cycles = 2; steps / cycles >= shortest; cycles++)
    if (steps % cycles === 0 && change(steps / cycles) < change(best)) best = steps / cycles;
  const sharedBefore = (at: number) => Math.round(((best - shortest) * sum(weights.slice(0, at))) / sum(weights));
  return {
    ...signal,
    actuated: false,
    phases: signal.phases.map((phase, at) => ({
      ...phase,
      green: (floors[at] + sharedBefore(at + 1) - sharedBefore(at)) / STEPS_PER_SECOND,
    })),
  };
}

/** Spawners draw their drivers and intervals by number, so counting from 0 again repeats them. */
export function beginLap({ scene, state }: World): void {
  state.spawners.forEach((own, at) => {
    const { min, max } = scene.spawners[at].interval;
    // Halfway through an interval, so that the join adds no traffic on average, and takes none away.
    Object.assign(own, { due: 0, spawned: 0, start: undefined, progress: toSteps((min + max) / 4) });
  });
}
