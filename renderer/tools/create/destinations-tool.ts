// Picks where the selected spawners send their traffic.
import { setDestination } from '../../../app/edits/spawners';
import { findById } from '../../../app/scene/lookup';
import type { Spawner } from '../../../app/scene/types';
import { currentScene } from '../../document/document';
import { commit } from '../commit';
import { selection } from '../selected';
import type { Pointer, Tool } from '../tool';
import { setTool } from '../tool-state';
import { hintOf } from '../wording';
import { nodeForTraffic } from './spawner-tool';

export const selectedSpawners = (): Spawner[] =>
  selection().flatMap(({ kind, id }) => (kind === 'spawners' && findById(currentScene().spawners, id)) || []);

function choiceAt(pointer: Pointer) {
  const node = nodeForTraffic(pointer);
  const spawners = selectedSpawners().filter(({ on }) => on !== node?.id);
  if (!node || spawners.length === 0) return undefined;
  const adds = spawners.some(({ to }) => !to?.includes(node.id));
  return { node, adds, ids: spawners.map(({ id }) => id), label: adds ? 'Add Destination' : 'Remove Destination' };
}

export function destinationsTool(): Tool {
  return {
    hover(pointer) {
      const spawners = selectedSpawners();
      if (spawners.length === 0) return { hint: hintOf('Select a spawner to pick its destinations', 'Esc finishes') };
      const choice = pointer && choiceAt(pointer);
      const point = choice && findById(currentScene().nodes, choice.node.id)!.position;
      return {
        hint: hintOf(
          'Click the nodes that its vehicles drive to',
          spawners.every(({ to }) => !to?.length) && 'With none, they drive to any dead end',
          'Enter or Esc finishes',
        ),
        cursor: choice ? 'pointer' : 'crosshair',
        cue: point && { point, label: choice.adds ? 'Add destination' : 'Remove destination' },
        readout: choice ? undefined : 'Click destinations, or press Enter',
      };
    },
    click(pointer) {
      const choice = choiceAt(pointer);
      if (choice) commit(choice.label, setDestination(currentScene(), choice.ids, choice.node.id, choice.adds));
      else if (!nodeForTraffic(pointer)) setTool('move');
    },
    key(key) {
      if (key === 'Enter') setTool('move');
      return key === 'Enter';
    },
  };
}
