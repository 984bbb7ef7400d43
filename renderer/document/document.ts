// The open scene and its undo history. Scenes share their unchanged records, so a history of whole scenes is cheap
// and no edit has to write its own inverse.
import isEqual from 'fast-deep-equal';
import { create } from 'zustand';
import { withoutDanglers } from '../../app/edits/references';
import { createScene } from '../../app/scene/complete';
import type { Scene } from '../../app/scene/types';

const HISTORY_STEPS = 1000;

interface Step {
  /** Finishes "Undo …": "Move Waypoint". */
  label: string;
  scene: Scene;
}

interface DocumentState {
  scene: Scene;
  /** Changes whenever another scene is opened. */
  generation: number;
  past: Step[];
  future: Step[];
  /** The scene as it was when the open gesture began. */
  gesture: Step | undefined;
  /** The name of the latest change: "Move Waypoint", or "Undo Move Waypoint". */
  label?: string;
}

export const useDocument = create<DocumentState>(() => ({
  scene: createScene(),
  generation: 0,
  past: [],
  future: [],
  gesture: undefined,
}));

export const currentScene = (): Scene => useDocument.getState().scene;

/** Replaces the scene and forgets the history. */
export function loadScene(scene: Scene): void {
  useDocument.setState(({ generation }) => ({
    scene,
    generation: generation + 1,
    past: [],
    future: [],
    gesture: undefined,
  }));
}

/** One edit, one undo step. */
export function edit(label: string, change: (scene: Scene) => Scene): void {
  beginGesture(label);
  updateGesture(change);
  endGesture();
}

/** Carries the last edit on, within its undo step. One that comes back to where it began leaves none. */
export function amend(amended: Scene): void {
  const scene = withoutDanglers(amended);
  useDocument.setState(({ past }) => {
    const start = past.at(-1)?.scene;
    return isEqual(start, scene) ? { scene: start, past: past.slice(0, -1), future: [] } : { scene, future: [] };
  });
}

export function beginGesture(label: string): void {
  endGesture();
  useDocument.setState(({ scene }) => ({ gesture: { label, scene }, label }));
}

/** `change` gets the scene from before the gesture, so a drag never accumulates error. */
export function updateGesture(change: (start: Scene) => Scene): void {
  const { gesture } = useDocument.getState();
  if (gesture) useDocument.setState({ scene: withoutDanglers(change(gesture.scene)) });
}

export function endGesture(): void {
  const { gesture, scene, past } = useDocument.getState();
  if (!gesture) return;
  if (isEqual(gesture.scene, scene)) cancelGesture();
  else useDocument.setState({ gesture: undefined, past: [...past, gesture].slice(-HISTORY_STEPS), future: [] });
}

export function cancelGesture(): void {
  const { gesture } = useDocument.getState();
  if (gesture) useDocument.setState({ gesture: undefined, scene: gesture.scene });
}

export const undo = (): void => travel('past', 'future');
export const redo = (): void => travel('future', 'past');

function travel(from: 'past' | 'future', to: 'past' | 'future'): void {
  endGesture();
  const state = useDocument.getState();
  const step = state[from].at(-1);
  if (!step) return;
  useDocument.setState({
    scene: step.scene,
    label: from === 'past' ? `Undo ${step.label}` : step.label,
    [from]: state[from].slice(0, -1),
    [to]: [...state[to], { label: step.label, scene: state.scene }],
  });
}
