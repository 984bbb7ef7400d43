import { FastForward, Rewind, SkipForward, StepBack } from 'lucide-react';
import { STEP_SECONDS } from '../../sim/protocol/frame';
import type { Command } from '../commands/command';
import { pause, seek, skipAhead } from '../simulation/client';
import { useTimeline } from '../simulation/timeline';

const JUMP_SECONDS = 10;
const SKIP_SECONDS = { '1 Minute': 60, '10 Minutes': 600, '1 Hour': 3600 };

const menu = { name: 'Play', group: 'rewind' } as const;
const timeline = () => useTimeline.getState();
const canGoBack = () => timeline().time > timeline().start;
const canGoOn = () => timeline().time < timeline().end;

export function showMoment(time: number): void {
  pause();
  seek(time);
}

export const rewindCommand: Command = {
  id: 'play.rewind',
  title: `Back ${JUMP_SECONDS} Seconds`,
  keys: ['Shift+Comma'],
  repeats: true,
  icon: Rewind,
  menu,
  enabled: canGoBack,
  run: () => seek(timeline().time - JUMP_SECONDS),
};

export const presentCommand: Command = {
  id: 'play.present',
  title: 'Go to Latest',
  keys: ['End'],
  icon: SkipForward,
  menu,
  enabled: canGoOn,
  run: () => seek(timeline().end),
};

export const timelineCommands: Command[] = [
  {
    id: 'play.step-back',
    title: 'Step Back',
    keys: ['Comma'],
    repeats: true,
    icon: StepBack,
    menu,
    enabled: canGoBack,
    run: () => showMoment(timeline().time - STEP_SECONDS),
  },
  rewindCommand,
  {
    id: 'play.forward',
    title: `Forward ${JUMP_SECONDS} Seconds`,
    keys: ['Shift+Period'],
    repeats: true,
    icon: FastForward,
    menu,
    enabled: canGoOn,
    run: () => seek(timeline().time + JUMP_SECONDS),
  },
  presentCommand,
  ...Object.entries(SKIP_SECONDS).map(([span, seconds]): Command => ({
    id: `play.skip-${seconds}`,
    title: `Skip Ahead ${span}`,
    menu: { name: 'Play', group: 'skip' },
    run: () => skipAhead(seconds),
  })),
];
