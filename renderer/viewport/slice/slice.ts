// The height above which nothing is drawn or clicked. It belongs to the view, and is not saved.
import { create } from 'zustand';
import { useDocument } from '../../document/document';

export interface Slice {
  height: number;
  /** The ends of its slider. */
  min: number;
  max: number;
}

export const useSlice = create<{ slice?: Slice }>(() => ({}));

export const sliceHeight = (): number | undefined => useSlice.getState().slice?.height;

useDocument.subscribe(({ generation }, before) => {
  if (generation !== before.generation) useSlice.setState({ slice: undefined });
});
