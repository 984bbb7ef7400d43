import { create } from 'zustand';
import type { BrushKind } from '../../../app/edits/terrain-brush';
import { clamp } from '../../../app/maths/vectors';

/** Diameters in metres. */
export const BRUSH_SIZES = [
  6, 12, 16, 24, 32, 48, 64, 80, 100, 125, 160, 200, 250, 320, 400, 500, 640, 800, 1600, 3200,
];

export const useBrush = create<{ kind: BrushKind; size: number; strength: number }>(() => ({
  kind: 'raise',
  size: 100,
  strength: 0.5,
}));

export function resizeBrush(steps: number): void {
  const index = BRUSH_SIZES.indexOf(useBrush.getState().size) + steps;
  useBrush.setState({ size: BRUSH_SIZES[clamp(index, 0, BRUSH_SIZES.length - 1)] });
}
