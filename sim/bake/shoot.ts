// Runs a scene for a bake, straight through or as a loop.
import { BAKE_LIMITS, type BakeOptions } from '../../app/bake/options';
import { clamp, modulo } from '../../app/maths/vectors';
import type { Scene, VehicleType } from '../../app/scene/types';
import { toSteps } from '../../app/signals/plan';
import { Simulation } from '../run/simulation';
import type { World } from '../state/state';
import { AMBIENT } from '../state/vehicles';
import { Camera, TRACK_STRIDE, type Film } from './film';
import { foldFilm } from './fold';
import { beginLap, sceneForLoop } from './loop-scene';

/** How long after a loop's end its last trips may finish. */
const TAIL_STEPS = toSteps(900);
const SPARE_STEPS = toSteps(300);

export interface Direction {
  /** By step, the ids of the cues to fire. */
  calls?: Map<number, string[]>;
  /** From 0 to 1. */
  onProgress?: (share: number) => void;
}

const wantsOf = ({ without }: BakeOptions) => ({
  vehicles: !without.includes('vehicles'),
  pedestrians: !without.includes('pedestrians'),
});

export function shootOnce(scene: Scene, options: BakeOptions, { calls, onProgress }: Direction): Film {
  const simulation = new Simulation(scene);
  const { state } = simulation.world;
  const [start, steps] = [state.step, toSteps(options.seconds)];
  const camera = new Camera(simulation.world, steps, wantsOf(options));
  for (;;) {
    for (const cueId of calls?.get(state.step) ?? []) simulation.fire(cueId);
    if (state.step >= 0) camera.shoot();
    onProgress?.((state.step - start) / (steps - start));
    if (state.step === steps) return camera.film;
    simulation.step();
  }
}

const isAmbient = ({ state: { vehicles } }: World, id: number, type: VehicleType | undefined): boolean =>
  type !== undefined && vehicles.spawner[vehicles.id.indexOf(id)] === AMBIENT;

/** For how long after the lap more ambient trips are gathered. They must leave the bake well within its limit. */
function spareSteps({ settings }: Scene, vehiclesOut: number, posesInLap: number): number {
  const room = toSteps(BAKE_LIMITS.bodySeconds) / 2 - posesInLap;
  return settings.ambientVehicles > 0 && vehiclesOut > 0 ? clamp(Math.floor(room / vehiclesOut), 0, SPARE_STEPS) : 0;
}

/** Follows all who set out in one lap to the ends of their trips. */
export function shootLoop(original: Scene, options: BakeOptions, { onProgress }: Direction) {
  const steps = toSteps(options.seconds);
  const { scene, retimed } = sceneForLoop(original, steps);
  const simulation = new Simulation(scene);
  const { world } = simulation;
  const { state } = world;
  const start = state.step;
  const camera = new Camera(world, steps, wantsOf(options));
  const inRun = { vehicles: 0, pedestrians: 0 };
  let [earlier, mostOut, sparesUntil] = [new Set<number>(), 1, steps];
  const follows = (id: number, type?: VehicleType) =>
    !earlier.has(id) && (state.step < steps || (state.step < sparesUntil && isAmbient(world, id, type)));
  while (state.step < sparesUntil || (state.step < steps + TAIL_STEPS && camera.open.size > 0)) {
    if (state.step === -1) earlier = new Set(camera.bodies().ids);
    if (modulo(state.step + 1, steps) === 0) beginLap(world);
    simulation.step();
    if (state.step >= 0) {
      const out = camera.shoot(follows);
      if (state.step < steps) for (const kind of ['vehicles', 'pedestrians'] as const) inRun[kind] += out[kind];
    }
    if (state.step === steps - 1)
      sparesUntil += spareSteps(scene, inRun.vehicles / steps, inRun.vehicles + inRun.pedestrians);
    mostOut = Math.max(mostOut, camera.open.size);
    const home = state.step < sparesUntil ? 0 : 1 - camera.open.size / mostOut;
    onProgress?.((Math.min(1, (state.step - start) / (steps - start)) + home) / 2);
  }
  const posesInRun = inRun.vehicles + inRun.pedestrians;
  const unfinished = new Set(camera.open.values());
  const whole = camera.film.tracks.filter((track) => !unfinished.has(track));
  const film = foldFilm({ ...camera.film, tracks: whole }, scene, options.tolerance, inRun.vehicles);
  const poses = film.tracks.reduce((sum, track) => sum + track.poses.length / TRACK_STRIDE - 1, 0);
  if (poses === 0 && posesInRun > 0)
    throw new Error('A loop is made of whole trips, and none here both begins and ends. Bake it without the loop.');
  const notes = [
    posesInRun > 0 && `The loop holds ${Math.round((100 * poses) / posesInRun)}% as much traffic as the run.`,
    retimed > 0 && `${retimed === 1 ? 'One signal was' : `${retimed} signals were`} retimed to fit it.`,
    original.cues.length > 0 && 'Cues do not fire in it.',
  ].filter((note) => note !== false);
  return { film, notes };
}
