import { closedStretches } from '../network/closed-stretches';
import type { LaneNetwork } from '../network/types';
import { displayName } from '../scene/lookup';
import type { Cue, Scene } from '../scene/types';
import type { Converter } from './converter';
import type { Export } from './schema';

export function cueRecords(
  scene: Scene,
  { lanes }: LaneNetwork,
  to: Converter,
): Pick<Export, 'volumes' | 'closures' | 'cues'> {
  return {
    volumes: scene.volumes.map((volume) => ({
      id: volume.id,
      name: displayName(volume),
      position: to.point(volume.position),
      heading: to.heading(volume.heading),
      length: to.length(volume.size.z),
      width: to.length(volume.size.x),
      height: to.length(volume.size.y),
    })),
    closures: scene.closures.map((closure) => ({
      id: closure.id,
      name: displayName(closure),
      position: to.point(closure.position),
      closed: closure.closed,
      stretches: closedStretches(lanes, closure).map((stretch) => ({
        laneId: lanes[stretch.lane].key,
        start: to.length(stretch.from),
        end: to.length(stretch.to),
      })),
    })),
    cues: scene.cues.map(cueRecord),
  };
}

function cueRecord(cue: Cue): Export['cues'][number] {
  const { when } = cue;
  const entry = when.on === 'enter' ? when : undefined;
  return {
    id: cue.id,
    name: displayName(cue),
    trigger: when.on === 'enter' ? when.who : when.on,
    time: when.on === 'time' ? when.at : 0,
    volumeId: entry?.volume ?? '',
    fromId: entry?.from ?? '',
    typeId: entry?.type ?? '',
    repeats: entry?.repeats === true,
    actions: cue.actions.map((action) => ({
      action: action.do,
      targetId: action.target,
      after: action.after ?? 0,
      scale: action.do === 'rate' ? action.scale : 1,
      phase: action.do === 'force' ? (action.phase ?? -1) : -1,
    })),
  };
}
