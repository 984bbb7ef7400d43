import { Sparkles } from 'lucide-react';
import { junctionOf } from '../../app/network/layout';
import type { ObjectRef } from '../../app/scene/types';
import type { Command } from '../commands/command';
import { currentScene } from '../document/document';
import { selection } from '../tools/selected';
import { startOptimising } from './optimising';

const hasSignal = ({ kind, id }: ObjectRef) =>
  kind === 'crossings' || (kind === 'nodes' && junctionOf(currentScene(), id)?.signal !== undefined);

export const optimiseAllCommand: Command = {
  id: 'signals.optimise',
  title: 'Optimise All Signals',
  icon: Sparkles,
  menu: { name: 'Play', group: 'optimise' },
  run: () => startOptimising(),
};

export const optimiseSelectedCommand: Command = {
  id: 'signals.optimiseSelected',
  title: 'Optimise Selected Signals',
  icon: Sparkles,
  menu: { name: 'Play', group: 'optimise' },
  enabled: () => selection().some(hasSignal),
  run: () =>
    startOptimising(
      selection()
        .filter(hasSignal)
        .map(({ id }) => id),
    ),
};
