import { Layers2 } from 'lucide-react';
import { boundsOf, origin } from '../../../app/maths/vectors';
import type { Command } from '../../commands/command';
import { currentScene } from '../../document/document';
import { backdropCorners } from '../backdrop/surface';
import { useSlice, type Slice } from './slice';

/** Over a bus, and under a bridge's deck. */
const HEADROOM = 3.5;

/** Just above most of the streets. */
function firstSlice(): Slice {
  const { nodes, paths, buildings, backdrops } = currentScene();
  const streets = [...nodes.map(({ position }) => position), ...paths.flatMap(({ waypoints }) => waypoints)];
  const roofs = buildings.map(({ position, height }) => ({ ...position, y: position.y + height }));
  const { min, max } = boundsOf([
    origin(),
    ...streets,
    ...roofs,
    ...backdrops.flatMap(({ id }) => backdropCorners(id)),
  ]);
  const usual = streets.map(({ y }) => y).sort((a, b) => a - b)[(streets.length - 1) >> 1] ?? 0;
  return { height: Math.round(usual) + HEADROOM, min: Math.floor(min.y), max: Math.ceil(max.y + HEADROOM) };
}

export const sliceCommand = {
  id: 'view.slice',
  title: 'Height Slice',
  keys: ['Shift+KeyH'],
  icon: Layers2,
  menu: { name: 'View', group: 'slice' },
  checked: () => useSlice.getState().slice !== undefined,
  run: () => useSlice.setState(({ slice }) => ({ slice: slice ? undefined : firstSlice() })),
} satisfies Command;
