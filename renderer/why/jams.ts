import { Siren } from 'lucide-react';
import { useEffect } from 'react';
import { extentOf } from '../../renderer/viewport/camera/extent';
import type { Jam } from '../../sim/protocol/why';
import type { Command } from '../commands/command';
import { currentScene } from '../document/document';
import { select } from '../document/selection';
import { showPanel } from '../layout/dock';
import { notify } from '../notices/notices';
import { isRunning } from '../simulation/client';
import { askForJams } from '../simulation/interest';
import { useReadings } from '../simulation/readings';
import { framePoints } from '../viewport/camera/camera-state';

/** Metres round a jam's place that are framed with it, so that its queues show. */
const SURROUNDINGS = 70;

export function useJams(): Jam[] | undefined {
  useEffect(askForJams, []);
  return useReadings(({ jams }) => jams);
}

export function showJam({ place }: Jam): void {
  select([place]);
  const around = [-SURROUNDINGS, SURROUNDINGS];
  framePoints(
    extentOf(currentScene(), place).flatMap(({ x, y, z }) =>
      around.flatMap((east) => around.map((south) => ({ x: x + east, y, z: z + south }))),
    ),
  );
}

function showWorstJam(): void {
  const withdraw = askForJams();
  const unsubscribe = useReadings.subscribe(({ jams }) => answer(jams));
  function answer(jams: Jam[] | undefined): void {
    if (!jams && isRunning()) return;
    unsubscribe();
    if (jams?.length) showJam(jams[0]);
    else notify('info', 'Nothing is jammed', 'No queue has cost its drivers half a minute lately.');
    showPanel('traffic');
    withdraw();
  }
  answer(useReadings.getState().jams);
}

export const worstJamCommand: Command = {
  id: 'view.worstJam',
  title: 'Go to Worst Jam',
  icon: Siren,
  menu: { name: 'View', group: 'camera' },
  enabled: isRunning,
  run: showWorstJam,
};
