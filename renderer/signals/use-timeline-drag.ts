import type { PointerEvent, RefObject } from 'react';
import type { SignalSite } from '../../app/edits/signal-sites';
import { updateSignals } from '../../app/edits/signals';
import type { Signal } from '../../app/scene/types';
import { cancelGesture } from '../document/document';
import { useGesture } from '../document/use-gesture';

const DRAG_PIXELS = 3;

/** `change` gets the plan as it was at the press, and how many seconds the pointer has moved since. */
export type TimelineDrag = (
  press: PointerEvent<HTMLElement>,
  label: string,
  change: (draft: Signal, seconds: number, isFine: boolean) => void,
) => void;

/** A drag along the timeline: live, one undo step, and taken back by Esc. */
export function useTimelineDrag(
  site: SignalSite,
  track: RefObject<HTMLElement | null>,
  span: number,
  holdSpan: (span: number | undefined) => void,
): TimelineDrag {
  const gesture = useGesture();
  return ({ button, clientX: pressedX, currentTarget, pointerId }, label, change) => {
    if (button !== 0) return;
    const secondsPerPixel = span / track.current!.clientWidth;
    const listening = new AbortController();
    const { signal } = listening;
    let hasMoved = false;
    const move = ({ clientX, altKey }: MouseEvent) => {
      hasMoved ||= Math.abs(clientX - pressedX) >= DRAG_PIXELS;
      const recipe = (draft: Signal) => change(draft, (clientX - pressedX) * secondsPerPixel, altKey);
      if (hasMoved) gesture.change(label, (scene) => updateSignals(scene, [site], recipe));
    };
    const finish = () => {
      listening.abort();
      gesture.release();
      holdSpan(undefined);
    };
    // Any other key may run a command, after which the plan at the press would be out of date.
    const key = (event: KeyboardEvent) => {
      if (['Alt', 'Shift', 'Control', 'Meta'].includes(event.key)) return;
      if (event.key === 'Escape') cancelGesture();
      finish();
    };
    gesture.hold();
    holdSpan(span);
    currentTarget.setPointerCapture(pointerId);
    window.addEventListener('pointermove', move, { signal });
    window.addEventListener('pointerup', finish, { signal });
    window.addEventListener('pointercancel', finish, { signal });
    window.addEventListener('keydown', key, { signal, capture: true });
  };
}
