import { addAfterEffect } from '@react-three/fiber';
import { ArrowUp, Octagon, Triangle } from 'lucide-react';
import { useSyncExternalStore } from 'react';
import { findById } from '../../../app/scene/lookup';
import { ARMS } from '../../../app/scene/schema';
import type { Crossing, Phase } from '../../../app/scene/types';
import { goesInPhase } from '../../../app/signals/movements';
import { currentScene, useDocument } from '../../document/document';
import { useSelection } from '../../document/selection';
import { useSimulation } from '../../simulation/client';
import { signalReport, STAGE_NAMES } from '../../traffic/signal-report';
import { rig } from '../camera/rig';
import { Label } from './Label';

const MOST_COUNTDOWNS = 16;
/** Beyond this, a label would be larger than its crossing. */
const FARTHEST = 900;
const ICONS = { green: ArrowUp, yellow: Triangle, allRed: Octagon };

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

/** Whose light is being counted down, by the Inspector's letters. */
const armsOf = (phase: Phase): string =>
  ARMS.flatMap((from) => (ARMS.some((to) => goesInPhase(phase, from, to)) ? from[0].toUpperCase() : [])).join(' ');

function Countdown({ id, position, size, signal }: Crossing) {
  const stage = useSimulation(({ report }) => signalReport(report, id)?.stage);
  const phase = useSimulation(({ report }) => signal.phases.at(signalReport(report, id)?.phase ?? 0));
  const seconds = useSimulation(({ report }) => Math.ceil(signalReport(report, id)?.remaining ?? 0));
  const hasGizmo = useSelection(({ objects }) => objects.some((ref) => ref.kind === 'crossings' && ref.id === id));
  if (!stage) return null;
  const Icon = ICONS[stage];
  return (
    <Label
      at={() => position}
      above={6 + 0.4 * size}
      data-stage={stage}
      data-aside={hasGizmo || undefined}
      role="timer"
      aria-label={`${STAGE_NAMES[stage]} for ${seconds} s`}
    >
      <Icon size={12} strokeWidth={3.5} aria-hidden />
      {phase && stage !== 'allRed' && <small>{armsOf(phase)}</small>}
      {seconds} s
    </Label>
  );
}
