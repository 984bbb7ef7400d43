// Mouse and keys while the camera is in a seat.
import { origin, plus } from '../../app/maths/vectors';
import type { Point } from '../../app/scene/types';
import { isTextField } from '../commands/keys';
import type { Seat } from '../viewport/camera/rig';
import { leaveSeat } from '../viewport/camera/seat';
import { turnHead } from './head';
import { Walk } from './walk';

const WALK_KEYS: Record<string, Point | undefined> = {
  KeyW: { x: 0, y: 0, z: 1 },
  KeyS: { x: 0, y: 0, z: -1 },
  KeyA: { x: 1, y: 0, z: 0 },
  KeyD: { x: -1, y: 0, z: 0 },
};

/** Returns a function that stops listening. */
export function listenInSeat(glass: HTMLElement, seat: Seat): () => void {
  const listening = new AbortController();
  const { signal } = listening;
  const walk = seat.kind === 'player' ? new Walk(seat.id) : undefined;
  const held = new Set<Point>();
  let [hurries, lastTime, frame] = [false, 0, 0];
  let cursor: PointerEvent | undefined;

  function advance(): void {
    const now = performance.now();
    walk?.step([...held].reduce(plus, origin()), Math.min(0.25, (now - lastTime) / 1000), hurries);
    [lastTime, frame] = [now, requestAnimationFrame(advance)];
  }

  function halt(): void {
    held.clear();
    cancelAnimationFrame(frame);
    walk?.rest();
  }

  function key(event: KeyboardEvent): void {
    const { target, code, type } = event;
    const direction = walk && WALK_KEYS[code];
    hurries = event.shiftKey;
    if (direction && type === 'keyup' && held.delete(direction) && held.size === 0) halt();
    const isElsewhere =
      isTextField(target) || (target instanceof Element && target.closest('[role=dialog], [role=menu]'));
    if (type === 'keyup' || isElsewhere || event.ctrlKey || event.metaKey || (!direction && code !== 'Escape')) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    if (!direction) return leaveSeat();
    if (held.size === 0) [lastTime, frame] = [performance.now(), requestAnimationFrame(advance)];
    held.add(direction);
  }

  function press(event: PointerEvent): void {
    if (event.target !== glass) return;
    glass.setPointerCapture(event.pointerId);
    cursor = event;
  }

  function look(event: PointerEvent): void {
    if (!cursor) return;
    const height = glass.clientHeight;
    turnHead((event.clientX - cursor.clientX) / height, (event.clientY - cursor.clientY) / height);
    cursor = event;
  }

  glass.addEventListener('pointerdown', press, { signal });
  glass.addEventListener('pointermove', look, { signal });
  glass.addEventListener('lostpointercapture', () => (cursor = undefined), { signal });
  window.addEventListener('keydown', key, { signal, capture: true });
  window.addEventListener('keyup', key, { signal, capture: true });
  window.addEventListener('blur', halt, { signal });
  return () => {
    halt();
    listening.abort();
  };
}
