// The run's worst jams, and what to try on one.
import { Siren } from 'lucide-react';
import { useEffect } from 'react';
import { updateRecords } from '../../app/edits/objects';
import { signalSite } from '../../app/edits/signal-sites';
import { junctionOf } from '../../app/network/layout';
import { countTracks } from '../../app/network/roads/tracks';
import { extentOf } from '../../renderer/viewport/camera/extent';
import type { ObjectRef, Scene } from '../../app/scene/types';
import type { Jam } from '../../sim/protocol/why';
import type { Command } from '../commands/command';
import { pinBaseline, useCompare } from '../compare/compare-state';
import { currentScene, edit } from '../document/document';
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

export type Diagnosis = 'signal' | 'gives-way' | 'takes-turns' | 'other';

/** What the longest wait of a jam is for. */
export function diagnose(scene: Scene, { place, armId }: Jam): Diagnosis {
  if (signalSite(scene, place)) return 'signal';
  const junction = place.kind === 'nodes' ? junctionOf(scene, place.id) : undefined;
  if (!junction || junction.arms.length < 3 || junction.control === 'none' || countTracks(junction) > 0) return 'other';
  if (junction.control !== 'priority') return 'takes-turns';
  return junction.arms.some(({ id, isMajor }) => id === armId && !isMajor) ? 'gives-way' : 'other';
}

/** A signal does not always help, so the scene before it is kept to compare with. */
export function trySignal({ id }: ObjectRef): void {
  if (!useCompare.getState().baseline) pinBaseline();
  edit('Try a Signal', (scene) => updateRecords(scene, 'nodes', [id], (node) => void (node.control = 'signal')));
  showPanel('compare');
}
