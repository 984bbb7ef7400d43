import { create } from 'zustand';
import { FLAT_TERRAIN, type BrushKind } from '../../../app/edits/terrain-brush';
import { clamp } from '../../../app/maths/vectors';
import type { Scene } from '../../../app/scene/types';

/** Widths in cells. A smaller brush could fall between samples, and a larger would not keep up with the hand. */
export const BRUSH_CELLS = [3, 4, 6, 8, 12, 16, 20, 25, 32, 40, 50, 64, 80, 100, 125, 160, 200];

export const useBrush = create<{ kind: BrushKind; cells: number; strength: number }>(() => ({
  kind: 'raise',
  cells: 25,
  strength: 0.5,
}));

export const cellSizeOf = ({ terrain = FLAT_TERRAIN }: Scene): number => terrain.cellSize;

export function resizeBrush(steps: number): void {
  const index = BRUSH_CELLS.indexOf(useBrush.getState().cells) + steps;
  useBrush.setState({ cells: BRUSH_CELLS[clamp(index, 0, BRUSH_CELLS.length - 1)] });
}
