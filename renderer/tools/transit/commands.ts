import { BusFront, MapPinPlus } from 'lucide-react';
import { hasBusLanes, setBusLanes } from '../../../app/edits/transit';
import { findById } from '../../../app/scene/lookup';
import { isTrack } from '../../../app/scene/trains';
import type { Road } from '../../../app/scene/types';
import type { Command } from '../../commands/command';
import { currentScene } from '../../document/document';
import { commit } from '../commit';
import { editable, selection } from '../selected';
import { setTool, useTool } from '../tool-state';
import { selectedLine } from './line-tool';

export const addStopsCommand: Command = {
  id: 'tool.stops',
  title: 'Add Stops',
  icon: MapPinPlus,
  menu: { name: 'Road', group: 'traffic' },
  enabled: () => selectedLine() !== undefined,
  checked: () => useTool.getState().active === 'stops',
  run: () => setTool(useTool.getState().active === 'stops' ? 'move' : 'stops'),
};

const selectedStreets = (): Road[] =>
  editable(currentScene(), selection())
    .flatMap(({ kind, id }) => (kind === 'roads' && findById(currentScene().roads, id)) || [])
    .filter((road) => !isTrack(currentScene(), road));

const haveBusLanes = (roads: Road[]) => roads.length > 0 && roads.every((road) => hasBusLanes(currentScene(), road));

export const busLanesCommand: Command = {
  id: 'road.bus-lanes',
  title: 'Bus Lanes',
  icon: BusFront,
  menu: { name: 'Road', group: 'roads' },
  enabled: () => selectedStreets().length > 0,
  checked: () => haveBusLanes(selectedStreets()),
  run() {
    const roads = selectedStreets();
    const adds = !haveBusLanes(roads);
    const ids = roads.map(({ id }) => id);
    commit(adds ? 'Add Bus Lanes' : 'Remove Bus Lanes', setBusLanes(currentScene(), ids, adds));
  },
};
