// Mouse, trackpad and keys for the camera. It listens while events are still on their way down to the canvas, so a
// press that moves the camera never reaches a tool.
import { invalidate } from '@react-three/fiber';
import { Vector2, Vector3 } from 'three';
import { useTool } from '../../tools/tool-state';
import { fly, look, orbit, pan, settleTarget, zoom } from './moves';
import { useCameraMode } from './rig';

type Drag = typeof pan;

const FLY_KEYS: Record<string, Vector3 | undefined> = {
  KeyW: new Vector3(0, 0, -1),
  KeyS: new Vector3(0, 0, 1),
  KeyA: new Vector3(-1, 0, 0),
  KeyD: new Vector3(1, 0, 0),
  KeyQ: new Vector3(0, -1, 0),
  KeyE: new Vector3(0, 1, 0),
};

const flight = { fast: false, held: new Set<Vector3>(), lastTime: 0 };

export const isFlying = (): boolean => useCameraMode.getState().flying;

export function advanceFlight(): void {
  if (flight.held.size === 0) return;
  const direction = new Vector3();
  for (const held of flight.held) direction.add(held);
  const now = performance.now();
  fly(direction.multiplyScalar(flight.fast ? 3 : 1), Math.min(0.25, (now - flight.lastTime) / 1000));
  flight.lastTime = now;
}

function dragFor({ button, altKey, ctrlKey, metaKey }: PointerEvent): Drag | undefined {
  const { topDown } = useCameraMode.getState();
  if (button === 1) return pan;
  if (button === 2) return topDown ? pan : look;
  if (altKey) return topDown || ctrlKey || metaKey ? pan : orbit;
  return useTool.getState().active === 'view' ? pan : undefined;
}

/** Returns a function that stops listening. */
export function listenForCameraInput(viewport: HTMLElement): () => void {
  const listening = new AbortController();
  const options = { capture: true, passive: false, signal: listening.signal };
  let drag: { move: Drag; x: number; y: number } | undefined;

  function press(event: PointerEvent): void {
    const move = event.target instanceof HTMLCanvasElement && dragFor(event);
    if (!move) return;
    event.stopPropagation();
    drag = { move, x: event.clientX, y: event.clientY };
    useCameraMode.setState({ flying: event.button === 2 });
    viewport.setPointerCapture(event.pointerId);
    viewport.style.cursor = move === look ? 'crosshair' : 'grabbing';
  }

  function movePointer({ clientX, clientY }: PointerEvent): void {
    if (!drag) return;
    drag.move((clientX - drag.x) / viewport.clientHeight, (clientY - drag.y) / viewport.clientHeight);
    Object.assign(drag, { x: clientX, y: clientY });
  }

  function release(): void {
    if (isFlying() && useCameraMode.getState().following === undefined) settleTarget(new Vector2());
    drag = undefined;
    useCameraMode.setState({ flying: false });
    flight.held.clear();
    viewport.style.cursor = '';
  }

  function wheel(event: WheelEvent): void {
    event.preventDefault();
    if (useCameraMode.getState().seat) return;
    const { left, top, width, height } = viewport.getBoundingClientRect();
    if (event.shiftKey) return pan(-event.deltaX / height, -event.deltaY / height);
    const cursor = new Vector2(((event.clientX - left) / width) * 2 - 1, 1 - ((event.clientY - top) / height) * 2);
    // A pinch arrives as small steps of the wheel with Ctrl held.
    const exponent = event.deltaY * (event.ctrlKey && Math.abs(event.deltaY) < 50 ? 0.01 : 0.0015);
    zoom(Math.exp(exponent), cursor);
  }

  function key(event: KeyboardEvent): void {
    flight.fast = event.shiftKey;
    const direction = FLY_KEYS[event.code];
    if (!isFlying() || !direction) return;
    event.preventDefault();
    event.stopPropagation();
    if (flight.held.size === 0) flight.lastTime = performance.now();
    if (event.type === 'keydown') flight.held.add(direction);
    else flight.held.delete(direction);
    invalidate();
  }

  viewport.addEventListener('pointerdown', press, options);
  viewport.addEventListener('pointermove', movePointer, options);
  viewport.addEventListener('lostpointercapture', release, options);
  viewport.addEventListener('wheel', wheel, options);
  viewport.addEventListener('contextmenu', (event) => event.preventDefault(), options);
  window.addEventListener('keydown', key, options);
  window.addEventListener('keyup', key, options);
  window.addEventListener('blur', release, { signal: listening.signal });
  return () => listening.abort();
}
