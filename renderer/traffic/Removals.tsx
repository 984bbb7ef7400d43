import { useSimulation } from '../simulation/client';
import { formatClock } from '../ui/format';
import { VirtualList } from '../ui/VirtualList';
import { framePoint } from '../viewport/camera/camera-state';
import { REMOVAL_REASONS } from './removal-reasons';

/** The latest vehicles that were sent back to their origin, newest first. */
export function Removals() {
  const removals = useSimulation(({ report }) => (report?.removals.length ? report.removals : undefined));
  if (!removals) return null;
  return (
    <VirtualList
      label="Removed vehicles"
      items={removals.toReversed()}
      heading={<div className="list-row traffic-heading">Removed</div>}
    >
      {({ time, reason, position }) => (
        <button
          className="list-row removal-row"
          title={`Removed: ${REMOVAL_REASONS[reason]}. Click to see where.`}
          onClick={() => framePoint(position)}
        >
          <time className="muted">{formatClock(time)}</time>
          <span className="truncated">{REMOVAL_REASONS[reason]}</span>
        </button>
      )}
    </VirtualList>
  );
}
