import { Crosshair, Waves } from 'lucide-react';
import { setGreenWave } from '../../app/edits/green-wave';
import { findCorridor } from '../../app/signals/corridor';
import type { Command } from '../commands/command';
import { currentScene, edit } from '../document/document';
import { useSelection } from '../document/selection';
import { showPanel } from '../layout/dock';
import { setTool, useTool } from '../tools/tool-state';
import { pickCorridor, shownWay, useWave } from './wave-state';

const MENU = { name: 'Play', group: 'green-wave' } as const;

export const pickCorridorCommand: Command = {
  id: 'wave.pick',
  title: 'Pick a Corridor',
  keys: ['Shift+KeyG'],
  icon: Crosshair,
  menu: MENU,
  checked: () => useTool.getState().active === 'corridor',
  run() {
    if (useTool.getState().active === 'corridor') return setTool('move');
    showPanel('greenWave');
    const { objects } = useSelection.getState();
    // A selection that makes a corridor saves the picking, unless it is what is on show already.
    const isNew = objects !== useWave.getState().picked;
    if (isNew && findCorridor(currentScene(), objects)) pickCorridor(objects);
    else setTool('corridor');
  },
};

export const setWaveCommand: Command = {
  id: 'wave.set',
  title: 'Set Green Wave',
  icon: Waves,
  menu: MENU,
  enabled: () => shownWay() !== undefined,
  run() {
    const { corridor } = shownWay()!;
    edit('Set Green Wave', (scene) => setGreenWave(scene, corridor, useWave.getState().speed ?? corridor.speed));
  },
};

export const waveCommands = [pickCorridorCommand, setWaveCommand];
