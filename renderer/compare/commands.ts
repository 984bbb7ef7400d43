import { Diff, History, Pin, PinOff } from 'lucide-react';
import type { Command } from '../commands/command';
import { currentScene, edit } from '../document/document';
import { showPanel } from '../layout/dock';
import { showOverlay, useInterest } from '../simulation/interest';
import { pinBaseline, unpinBaseline, useCompare } from './compare-state';

const menu = { name: 'Play', group: 'compare' } as const;
const baseline = () => useCompare.getState().baseline;
const isOnMap = () => useCompare.getState().wantsMap && useInterest.getState().overlay === undefined;

export const pinCommand: Command = {
  id: 'compare.pin',
  title: 'Pin Baseline',
  icon: Pin,
  menu,
  enabled: () => baseline() !== currentScene(),
  run: () => {
    pinBaseline();
    showPanel('compare');
  },
};

export const revertToBaselineCommand: Command = {
  id: 'compare.revert',
  title: 'Revert to Baseline',
  icon: History,
  menu,
  enabled: () => (baseline() ?? currentScene()) !== currentScene(),
  run: () => edit('Revert to Baseline', (scene) => baseline() ?? scene),
};

export const unpinCommand: Command = {
  id: 'compare.unpin',
  title: 'Unpin Baseline',
  icon: PinOff,
  menu,
  enabled: () => baseline() !== undefined,
  run: unpinBaseline,
};

export const changeMapCommand: Command = {
  id: 'compare.map',
  title: 'Show Change on Map',
  icon: Diff,
  menu,
  enabled: () => baseline() !== undefined,
  checked: () => baseline() !== undefined && isOnMap(),
  run: () => {
    const wantsMap = !isOnMap();
    if (wantsMap) showOverlay(undefined);
    useCompare.setState({ wantsMap });
  },
};

export const compareCommands: Command[] = [pinCommand, revertToBaselineCommand, changeMapCommand, unpinCommand];
