import { OctagonX } from 'lucide-react';
import { useMemo } from 'react';
import { groundDistance } from '../../../app/maths/vectors';
import type { Removal } from '../../../sim/protocol/frame';
import { useSimulation } from '../../simulation/client';
import { REMOVAL_REASONS } from '../../traffic/removal-reasons';
import { Label } from './Label';

const MOST_LABELS = 12;
/** Removals for one reason within this many metres share a label. */
const SAME_PLACE = 40;

/** The latest first. */
function grouped(removals: Removal[]): (Removal & { count: number })[] {
  const groups: (Removal & { count: number })[] = [];
  for (const removal of removals.toReversed()) {
    const group = groups.find(
      ({ reason, position }) => reason === removal.reason && groundDistance(position, removal.position) < SAME_PLACE,
    );
    if (group) group.count++;
    else groups.push({ ...removal, count: 1 });
  }
  return groups.slice(0, MOST_LABELS);
}

/** Marks where vehicles were sent back to their origins, until the run stops. */
export function Removals() {
  const removed = useSimulation(({ report }) => report?.totals.removed ?? 0);
  // Each report brings a new list, but it differs only when the count does.
  const groups = useMemo(() => (removed ? grouped(useSimulation.getState().report?.removals ?? []) : []), [removed]);
  return groups.map(({ position, reason, count }, index) => (
    <Label key={index} at={() => position} above={1} stacks data-removal role="note">
      <OctagonX size={12} strokeWidth={3} aria-hidden />
      {count === 1 ? 'Vehicle' : `${count} vehicles`} removed <small>{REMOVAL_REASONS[reason]}</small>
    </Label>
  ));
}
