import { displayName, findById } from '../../app/scene/lookup';
import type { ObjectRef, Scene, Signal } from '../../app/scene/types';
import { cycleSeconds } from '../../app/signals/movements';
import type { Optimised } from '../../sim/protocol/optimise';
import { StageBar } from '../traffic/CycleBar';
import { formatNumber } from '../ui/format';
import { VirtualList } from '../ui/VirtualList';
import { frameObjects } from '../viewport/camera/camera-state';

/** Each signal's old plan over its new one, all to one scale. */
export function Retimings({ scene, changes }: { scene: Scene; changes: Optimised['changes'] }) {
  const rows = changes.flatMap((change) => (['before', 'after'] as const).map((when) => ({ change, when })));
  const longest = rows.reduce((most, { change, when }) => Math.max(most, cycleSeconds(change[when])), 0);
  const heading = (
    <div className="list-row retiming muted">
      <span>Signal</span>
      <span />
      <span>Greens</span>
      <span>Cycle</span>
      <span>Offset</span>
      <span>Wait</span>
    </div>
  );
  return (
    <VirtualList label="Timings" items={rows} heading={heading}>
      {({ change, when }) => {
        const crossing = findById(scene.crossings, change.id);
        const object: ObjectRef = { kind: crossing ? 'crossings' : 'nodes', id: change.id };
        return (
          <button
            className="list-row retiming"
            data-when={when}
            title="Click to frame"
            onClick={() => frameObjects([object])}
          >
            <span className="truncated">
              {when === 'before' && displayName(crossing ?? findById(scene.nodes, change.id)!)}
            </span>
            <span>{when === 'before' ? 'Now' : 'New'}</span>
            <Timing signal={change[when]} longest={longest} />
            <span>{formatNumber(change.wait[when], 0)} s</span>
          </button>
        );
      }}
    </VirtualList>
  );
}

function Timing({ signal, longest }: { signal: Signal; longest: number }) {
  const cycle = cycleSeconds(signal);
  return (
    <>
      <div className="cycle-bar" style={{ width: `${(100 * cycle) / longest}%` }}>
        <StageBar signal={signal} label={(phase) => formatNumber(signal.phases[phase].green, 0)} />
      </div>
      <span>{formatNumber(cycle, 1)} s</span>
      <span>{formatNumber(signal.offset, 1)} s</span>
    </>
  );
}
