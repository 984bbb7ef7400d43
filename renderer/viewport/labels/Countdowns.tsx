import { addAfterEffect } from '@react-three/fiber';
import { ArrowUp, Octagon, Triangle } from 'lucide-react';
import { useSyncExternalStore } from 'react';
import { findById } from '../../../app/scene/lookup';
import type { Crossing } from '../../../app/scene/types';
import { currentScene, useDocument } from '../../document/document';
import { useSimulation } from '../../simulation/client';
import { rig } from '../camera/rig';
import { Label } from './Label';

const MOST_COUNTDOWNS = 16;
/** Beyond this, a label would be larger than its crossing. */
const FARTHEST = 900;
const STAGES = {
  green: { name: 'Green', Icon: ArrowUp },
  yellow: { name: 'Yellow', Icon: Triangle },
  allRed: { name: 'All red', Icon: Octagon },
};

/** As JSON, which compares equal while the choice stays the same. */
function nearestCrossingIds(): string {
  const near = currentScene()
    .crossings.map(({ id, hidden, position }) => ({ id, hidden, gap: rig.target.distanceTo(position) }))
    .filter(({ hidden, gap }) => !hidden && Math.hypot(gap, rig.distance) < FARTHEST)
    .sort((a, b) => a.gap - b.gap)
    .slice(0, MOST_COUNTDOWNS);
  return JSON.stringify(near.map(({ id }) => id).sort());
}

export function Countdowns() {
  const crossings = useDocument(({ scene }) => scene.crossings);
  const ids = JSON.parse(useSyncExternalStore(addAfterEffect, nearestCrossingIds)) as string[];
  return ids.map((id) => <Countdown key={id} {...findById(crossings, id)!} />);
}

function Countdown({ id, position, size }: Crossing) {
  const reportOf = ({ report }: ReturnType<typeof useSimulation.getState>) =>
    report?.signals.find(({ crossingId }) => crossingId === id);
  const stage = useSimulation((simulation) => reportOf(simulation)?.stage);
  const seconds = useSimulation((simulation) => Math.ceil(reportOf(simulation)?.remaining ?? 0));
  if (!stage) return null;
  const { name, Icon } = STAGES[stage];
  return (
    <Label
      at={() => position}
      above={6 + 0.4 * size}
      data-stage={stage}
      role="timer"
      aria-label={`${name} for ${seconds} s`}
    >
      <Icon size={12} strokeWidth={3.5} aria-hidden />
      {seconds} s
    </Label>
  );
}
