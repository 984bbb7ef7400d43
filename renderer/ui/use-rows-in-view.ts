// Rows of one height need no measuring, so a list costs the same however long it is.
import { useLayoutEffect, useState, type RefObject } from 'react';
import { flushSync } from 'react-dom';
import { clamp } from '../../app/maths/vectors';
import { watchSize } from './watch-size';

const SPARE_ROWS = 5;

/** A row to scroll to, once for each such object. */
export interface WantedRow {
  index: number;
}

interface View {
  top: number;
  height: number;
  wanted?: WantedRow;
  /** Set when the list has to be scrolled to `top`. */
  jump?: { top: number };
}

/** The indices of the rows to draw. A wanted row is among them at once, so a jump draws no rows on its way. */
export function useRowsInView(
  scroller: RefObject<HTMLElement | null>,
  count: number,
  rowHeight: number,
  wanted?: WantedRow,
): number[] {
  const [view, setView] = useState<View>({ top: 0, height: 0 });
  const { height, jump } = view;
  const top = Math.min(view.top, Math.max(0, count * rowHeight - height));
  if (wanted !== view.wanted && height > 0) {
    const shown = wanted ? clamp(top, (wanted.index + 1) * rowHeight - height, wanted.index * rowHeight) : top;
    setView({ ...view, wanted, ...(shown !== top && { top: shown, jump: { top: shown } }) });
  }

  useLayoutEffect(() => {
    if (!jump) return;
    // Scrolling lays out the page, which the next frame has to do anyway.
    const frame = requestAnimationFrame(() => (scroller.current!.scrollTop = jump.top));
    return () => cancelAnimationFrame(frame);
  }, [scroller, jump]);

  useLayoutEffect(() => {
    const element = scroller.current!;
    // Drawn before the frame is, or a quick scroll would show a gap.
    const look = () => {
      const seen = { top: element.scrollTop, height: element.clientHeight };
      flushSync(() =>
        setView((old) => (old.top === seen.top && old.height === seen.height ? old : { ...old, ...seen })),
      );
    };
    const stopWatching = watchSize(element, look);
    element.addEventListener('scroll', look);
    return () => {
      stopWatching();
      element.removeEventListener('scroll', look);
    };
  }, [scroller]);

  const first = Math.max(0, Math.floor(top / rowHeight) - SPARE_ROWS);
  const end = Math.min(count, Math.ceil((top + height) / rowHeight) + SPARE_ROWS);
  return Array.from({ length: end - first }, (_, at) => first + at);
}
