// What the drivers in a jam wait for, and the one edit that most often helps.
import { junctionOf } from '../network/layout';
import { countTracks } from '../network/roads/tracks';
import type { ObjectRef, Scene } from '../scene/types';
import { updateRecords } from './objects';
import { signalSite } from './signal-sites';
import { setActuated, updateSignals } from './signals';

export interface Diagnosis {
  waitsFor: 'green' | 'gap' | 'turn' | 'room';
  cure?: keyof typeof CURES;
}

/** `armId` is the road by which the drivers arrive. */
export function diagnose(scene: Scene, place: ObjectRef, armId: string | undefined): Diagnosis {
  const site = signalSite(scene, place);
  if (site) return { waitsFor: 'green', cure: site.signal.actuated ? undefined : 'on-demand' };
  const junction = place.kind === 'nodes' ? junctionOf(scene, place.id) : undefined;
  const approaches = junction?.arms.filter(({ incoming }) => incoming.length > 0) ?? [];
  if (!junction || junction.control === 'none' || approaches.length < 2 || countTracks(junction) > 0)
    return { waitsFor: 'room' };
  if (junction.control !== 'priority') return { waitsFor: 'turn', cure: 'signal' };
  return approaches.some(({ id, isMajor }) => id === armId && !isMajor)
    ? { waitsFor: 'gap', cure: 'signal' }
    : { waitsFor: 'room' };
}

export const CURES = {
  signal: (scene: Scene, { id }: ObjectRef): Scene =>
    updateRecords(scene, 'nodes', [id], (node) => void (node.control = 'signal')),
  'on-demand': (scene: Scene, place: ObjectRef): Scene =>
    updateSignals(scene, [signalSite(scene, place)!], (signal) => setActuated(signal, true)),
};
