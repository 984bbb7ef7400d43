// Feeds the left mouse button and a few keys to the tools.
import { Ray, Vector3 } from 'three';
import type { Lens } from '../../app/picking/lens';
import { isTextField } from '../commands/keys';
import { usePreferences } from '../preferences/preferences';
import { bodiesNow } from '../simulation/bodies';
import { raycastBackdrops } from '../viewport/backdrop/surface';
import { frameObjects } from '../viewport/camera/camera-state';
import { sliceHeight } from '../viewport/slice/slice';
import type { ToolController } from './controller';
import type { Pointer, Surroundings, ToolKey } from './tool';

export const surroundings: Surroundings = {
  backdropAt: ({ origin, direction }) =>
    raycastBackdrops(new Ray(new Vector3().copy(origin), new Vector3().copy(direction))),
  bodies: bodiesNow,
  frame: frameObjects,
  snapSteps: usePreferences.getState,
};

function toolKeyOf({ key, code, ctrlKey, metaKey, shiftKey }: KeyboardEvent): ToolKey | undefined {
  if (code === 'KeyZ' && (ctrlKey || metaKey) && !shiftKey) return 'Undo';
  if (key === 'Delete') return 'Backspace';
  return key === 'Escape' || key === 'Enter' || key === 'Backspace' ? key : undefined;
}

/** Listens until the signal aborts. Returns a function to call when the camera has moved under a still cursor. */
export function listenForToolInput(
  canvas: HTMLElement,
  controller: ToolController,
  lensNow: () => Lens,
  signal: AbortSignal,
): () => void {
  let cursor: MouseEvent | undefined;
  let modifiers = { shift: false, ctrl: false };

  function pointerAt({ clientX, clientY }: MouseEvent): Pointer {
    const { left, top } = canvas.getBoundingClientRect();
    const [pixel, lens] = [
      { x: clientX - left, y: clientY - top },
      { ...lensNow(), ceiling: sliceHeight() },
    ];
    return { pixel, ray: lens.rayAt(pixel), lens, ...modifiers, surroundings };
  }
  const readModifiers = ({ shiftKey, ctrlKey, metaKey }: MouseEvent | KeyboardEvent) =>
    (modifiers = { shift: shiftKey, ctrl: ctrlKey || metaKey });
  const repoint = () => cursor && controller.move(pointerAt(cursor));
  const follow = (event: MouseEvent) => {
    readModifiers(event);
    return pointerAt((cursor = event));
  };

  function press(event: PointerEvent): void {
    if (event.button !== 0) return;
    // A field that is being typed in must commit before the click changes the selection under it.
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
    canvas.setPointerCapture(event.pointerId);
    controller.press(follow(event));
  }

  function key(event: KeyboardEvent): void {
    readModifiers(event);
    if (['Shift', 'Control', 'Meta'].includes(event.key)) return repoint();
    const { target } = event;
    const isElsewhere =
      isTextField(target) || (target instanceof Element && target.closest('[role=dialog], [role=menu]'));
    const toolKey = event.type === 'keydown' && !isElsewhere && toolKeyOf(event);
    if (!toolKey || !controller.key(toolKey)) return;
    event.preventDefault();
    event.stopPropagation();
  }

  canvas.addEventListener('pointerdown', press, { signal });
  canvas.addEventListener('pointermove', (event) => controller.move(follow(event)), { signal });
  canvas.addEventListener('pointerup', (event) => controller.release(follow(event)), { signal });
  canvas.addEventListener('dblclick', (event) => controller.doubleClick(follow(event)), { signal });
  canvas.addEventListener('pointerleave', () => controller.move((cursor = undefined)), { signal });
  canvas.addEventListener('pointercancel', () => controller.cancel(), { signal });
  window.addEventListener('keydown', key, { signal, capture: true });
  window.addEventListener('keyup', key, { signal, capture: true });
  return repoint;
}
