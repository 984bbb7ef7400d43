import { History, Pause, Play, StepForward } from 'lucide-react';
import { currentScene, edit } from '../document/document';
import { isRunning, pause, play, setSpeed, stepOnce, stop, useSimulation } from '../simulation/client';
import type { Command } from './command';

export const PLAY_SPEEDS = [0.25, 0.5, 1, 2, 4, 8, 16, Infinity];
export const speedName = (speed: number): string => (speed === Infinity ? 'Max' : `${speed}×`);

const menu = { name: 'Play', group: 'transport' } as const;
const simulation = () => useSimulation.getState();

export const playCommand: Command = {
  id: 'play.play',
  title: 'Play or Stop',
  currentTitle: () => (isRunning() ? 'Stop' : 'Play'),
  keys: ['$mod+p'],
  icon: Play,
  menu,
  checked: isRunning,
  run: () => (isRunning() ? stop() : play()),
};

export const pauseCommand: Command = {
  id: 'play.pause',
  title: 'Pause',
  keys: ['$mod+Shift+p'],
  icon: Pause,
  menu,
  checked: () => simulation().state === 'paused',
  run: () => (simulation().state === 'paused' ? play() : pause()),
};

export const stepCommand: Command = {
  id: 'play.step',
  title: 'Step',
  // By its place on the keyboard, because Alt changes the character on macOS.
  keys: ['$mod+Alt+KeyP'],
  repeats: true,
  icon: StepForward,
  menu,
  run: stepOnce,
};

export const revertCommand: Command = {
  id: 'play.revert',
  title: 'Revert Play Edits',
  icon: History,
  menu: { name: 'Play', group: 'revert' },
  enabled: () => (simulation().sceneAtPlay ?? currentScene()) !== currentScene(),
  run: () => edit('Revert Play Edits', (scene) => simulation().sceneAtPlay ?? scene),
};

export const playCommands: Command[] = [
  playCommand,
  pauseCommand,
  stepCommand,
  revertCommand,
  ...PLAY_SPEEDS.map((speed): Command => ({
    id: `play.speed-${speed}`,
    title: `Speed ${speedName(speed)}`,
    menu: { name: 'Play', group: 'speed' },
    checked: () => simulation().speed === speed,
    run: () => setSpeed(speed),
  })),
];
