import { MessageCircleQuestionMark } from 'lucide-react';
import type { Wait } from '../../sim/protocol/why';
import type { Command } from '../commands/command';
import { selectVehicle, useSelection } from '../document/selection';
import { notify } from '../notices/notices';
import { isRunning, useSimulation } from '../simulation/client';
import { useReadings } from '../simulation/readings';
import { framePoints } from '../viewport/camera/camera-state';
import { trailOf } from './trail';

/** The share of the view that leaves room for the root's label. */
const FILL = 0.7;

export const frameWaits = (waits: Wait[]): void => framePoints(waits.flatMap(trailOf), FILL);

/** Selects a vehicle, and frames its chain as soon as the simulation has sent that. */
function askWhy(id: number): void {
  selectVehicle(id);
  const unsubscribe = useSimulation.subscribe(({ report }) => {
    const watched = report?.watched?.id === id ? report.watched : undefined;
    const isSelected = useSelection.getState().vehicle === id;
    if (watched || !isSelected) unsubscribe();
    if (watched && isSelected) frameWaits(watched.why.waits);
  });
}

function run(): void {
  const watched = useSimulation.getState().report?.watched;
  const queue = useReadings.getState().longestQueue;
  if (watched && watched.id === useSelection.getState().vehicle) frameWaits(watched.why.waits);
  else if (queue) askWhy(queue.lastId);
  else notify('info', 'Nothing selected is stopped', 'Click a standing vehicle, or a road or a junction with a queue.');
}

export const whyCommand: Command = {
  id: 'view.why',
  title: 'Why Is It Stopped?',
  icon: MessageCircleQuestionMark,
  menu: { name: 'View', group: 'camera' },
  enabled: isRunning,
  run,
};
