import { STEPS_PER_SECOND } from '../../app/signals/plan';
import { isClosed } from '../blockages/survey';
import type { CueReport } from '../protocol/cues';
import type { World } from '../state/state';

export function reportCues(world: World): CueReport | undefined {
  const { scene, network, state } = world;
  const idsOf = (records: { id: string }[]) => records.map(({ id }) => id);
  const stopped = scene.spawners.filter(({ waitsForCue }, at) => !(state.spawners[at].order?.runs ?? !waitsForCue));
  if (scene.cues.length + scene.closures.length + stopped.length + state.cues.firings === 0) return undefined;
  return {
    firedAt: new Map([...state.cues.fired].map(([id, { step }]) => [id, step / STEPS_PER_SECOND])),
    closedIds: idsOf(scene.closures.filter((closure) => isClosed(world, closure))),
    forcedIds: idsOf(network.signals.filter((_, at) => state.signals[at].forced !== undefined)),
    stoppedIds: idsOf(stopped),
  };
}
