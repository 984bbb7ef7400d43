import type { Removal } from '../../sim/protocol/frame';
import { useSimulation } from '../simulation/client';
import { formatClock } from '../ui/format';
import { VirtualList } from '../ui/VirtualList';
import { framePoint } from '../viewport/camera/camera-state';

const REASONS: Record<Removal['reason'], string> = {
  'no-lane': 'Its lane was taken away',
  'no-route': 'No way to its destination',
  overlap: 'An edit left it no room',
  gridlock: 'Caught in a gridlock',
};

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
          title={`${REASONS[reason]}. Click to see where.`}
          onClick={() => framePoint(position)}
        >
          <time className="muted">{formatClock(time)}</time>
          <span className="truncated">{REASONS[reason]}</span>
        </button>
      )}
    </VirtualList>
  );
}
