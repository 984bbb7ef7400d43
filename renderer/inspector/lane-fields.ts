import { withLaneCount, type Lanes } from '../../app/edits/road-types';
import { admitNewTraffic } from '../../app/edits/roads/arms';
import { pruneOverrides } from '../../app/edits/roads/overrides';
import { LIMITS } from '../../app/scene/limits';
import type { Scene } from '../../app/scene/types';
import { shared, type Field } from './fields/field';

const WAYS = ['forward', 'backward'] as const;

/** Brings the junctions' hand-set entries into step with a change of lanes. */
export const withLanesChanged = (before: Scene, after: Scene): Scene => admitNewTraffic(before, pruneOverrides(after));

/** The lanes each way, of roads or of road types. */
export function lanesField(all: Lanes[], update: (scene: Scene, change: (lanes: Lanes) => Lanes) => Scene): Field {
  return {
    label: 'Lanes',
    hint: 'Forward is the way that the road was drawn. With none backward, it is one-way.',
    control: { kind: 'number', bounds: LIMITS.lanes, whole: true, parts: ['Forward', 'Backward'] },
    values: WAYS.map((way) => shared(all, (lanes) => lanes[way])),
    write: (scene, value, part) =>
      withLanesChanged(
        scene,
        update(scene, (lanes) => withLaneCount(lanes, WAYS[part], Number(value))),
      ),
  };
}
