// The open scene and its undo history. Scenes share their unchanged records, so a history of whole scenes is cheap
// and no edit has to write its own inverse. `scene` is a view (app/variants/views.ts), so each step also knows its base.
import isEqual from 'fast-deep-equal';
import { create } from 'zustand';
import { withoutDanglers } from '../../app/edits/references';
import { createScene } from '../../app/scene/complete';
import { excessLanes } from '../../app/scene/integrity';
import { displayName } from '../../app/scene/lookup';
import { shareRecords } from '../../app/scene/share-records';
import type { Scene } from '../../app/scene/types';
import { absorb, destinationOf } from '../../app/variants/absorb';
import { baseOf, variantOf, viewOf } from '../../app/variants/views';
import { notify } from '../notices/notices';

const HISTORY_STEPS = 1000;

interface Step {
  /** Finishes "Undo …": "Move Waypoint". */
  label: string;
  scene: Scene;
  /** Set for a drag in the viewport that moves what was there. */
  reshapes?: boolean;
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
  /** Where the latest edit went, if a variant was on show. */
  destination?: 'variant' | 'base';
}

export const useDocument = create<DocumentState>(() => ({
  scene: viewOf(createScene(), undefined),
  generation: 0,
  past: [],
  future: [],
  gesture: undefined,
}));

export const currentScene = (): Scene => useDocument.getState().scene;

/** Replaces the scene and forgets the history. */
export function loadScene(scene: Scene): void {
  useDocument.setState(({ generation }) => ({
    scene: viewOf(scene, undefined),
    destination: undefined,
    generation: generation + 1,
    past: [],
    future: [],
    gesture: undefined,
  }));
}

/** Replaces the base and all its variants as one undo step, and gives the result. */
export function replaceScene(label: string, base: Scene): Scene {
  const before = currentScene();
  beginGesture(label);
  const scene = viewOf(shareRecords(baseOf(before), base), variantOf(before)?.id, before);
  useDocument.setState({ scene, destination: undefined });
  endGesture();
  return currentScene();
}

/** Shows a variant, or with none the base. That changes nothing that is saved, so it is no undo step. */
export function showVariant(variantId: string | undefined): void {
  endGesture();
  if (variantId === variantOf(currentScene())?.id) return;
  const scene = viewOf(currentScene(), variantId);
  const variant = variantOf(scene);
  const label = `Switch to ${variant ? displayName(variant) : 'Base'}`;
  useDocument.setState({ scene, label, destination: undefined });
}

function outcomeOf(start: Scene, edited: Scene): Pick<DocumentState, 'scene' | 'destination'> {
  const scene = absorb(start, edited);
  return { scene, destination: destinationOf(start, scene) };
}

const isSame = (a: Scene, b: Scene): boolean => isEqual(baseOf(a), baseOf(b)) && variantOf(a)?.id === variantOf(b)?.id;

/** One edit, one undo step. */
export function edit(label: string, change: (scene: Scene) => Scene): void {
  beginGesture(label);
  updateGesture(change);
  endGesture();
}

/** Carries the last edit on, within its undo step. One that comes back to where it began leaves none. */
export function amend(amended: Scene): void {
  const scene = absorb(currentScene(), withoutDanglers(amended));
  useDocument.setState(({ past }) => {
    const start = past.at(-1)?.scene;
    return start && isSame(start, scene)
      ? { scene: start, past: past.slice(0, -1), future: [] }
      : { scene, future: [] };
  });
}

export function beginGesture(label: string, reshapes?: boolean): void {
  endGesture();
  useDocument.setState(({ scene }) => ({ gesture: { label, scene, ...(reshapes && { reshapes }) }, label }));
}

/** Opens the last undo step again, to go on with it. */
export function reopenGesture(): void {
  useDocument.setState(({ past }) => ({ gesture: past.at(-1), past: past.slice(0, -1), label: past.at(-1)?.label }));
}

/** `change` gets the scene from before the gesture, so a drag never accumulates error. */
export function updateGesture(change: (start: Scene) => Scene): void {
  const { gesture } = useDocument.getState();
  if (!gesture) return;
  const edited = withoutDanglers(change(gesture.scene));
  // All sorts of edits add lanes, and a scene past the limit could be neither saved nor recovered.
  const [fault] = excessLanes(edited);
  if (fault) notify('info', 'Too much for one scene', `With that change, ${fault.cause}.`, { topic: 'limit' });
  else useDocument.setState(outcomeOf(gesture.scene, edited));
}

export function endGesture(): void {
  const { gesture, scene, past } = useDocument.getState();
  if (!gesture) return;
  if (isSame(gesture.scene, scene)) cancelGesture();
  else useDocument.setState({ gesture: undefined, past: [...past, gesture].slice(-HISTORY_STEPS), future: [] });
}

export function cancelGesture(): void {
  const { gesture } = useDocument.getState();
  if (gesture) useDocument.setState({ gesture: undefined, scene: gesture.scene, destination: undefined });
}

export const undo = (): void => travel('past', 'future');
export const redo = (): void => travel('future', 'past');

function travel(from: 'past' | 'future', to: 'past' | 'future'): void {
  endGesture();
  const state = useDocument.getState();
  const step = state[from].at(-1);
  if (!step) return;
  // Either way, a step is shown in the variant that it was made in, where its change can be seen.
  const madeIn = variantOf(step.scene)?.id;
  const left = madeIn === variantOf(state.scene)?.id ? state.scene : viewOf(state.scene, madeIn);
  useDocument.setState({
    scene: step.scene,
    destination: undefined,
    label: from === 'past' ? `Undo ${step.label}` : step.label,
    [from]: state[from].slice(0, -1),
    [to]: [...state[to], { label: step.label, scene: left }],
  });
}
