import { junctionOf } from '../network/layout';
import { findById } from '../scene/lookup';
import type { Scene } from '../scene/types';
import type { Passage } from '../signals/bands';
import type { Corridor } from '../signals/corridor';
import { greenWave } from '../signals/progression';
import { signalSite } from './signal-sites';
import { setActuated, updateSignals } from './signals';

/** The corridor's signals with their plans, be those their own or generated. */
export const passagesOf = (scene: Scene, { signals }: Corridor): Passage[] =>
  signals.map(({ ref: { kind, id }, ...place }) => ({
    ...place,
    signal: (kind === 'crossings' ? findById(scene.crossings, id) : junctionOf(scene, id))!.signal!,
  }));

export function setGreenWave(scene: Scene, corridor: Corridor, speed: number): Scene {
  const plans = greenWave(passagesOf(scene, corridor), speed);
  const sites = corridor.signals.map(({ ref }) => signalSite(scene, ref)!);
  return updateSignals(scene, sites, (signal, site) => {
    const { offset, phases } = plans[sites.indexOf(site)];
    signal.offset = offset;
    phases.forEach(({ green }, at) => (signal.phases[at].green = green));
    setActuated(signal, false);
  });
}
