// Picks, in the viewport, what the selected cue watches or works.
import { involve, likelyAction, putAction, verbsFor } from '../../app/edits/cues';
import { objectsUnder } from '../../app/picking/pick-object';
import { findById } from '../../app/scene/lookup';
import type { ObjectRef, Scene } from '../../app/scene/types';
import { create } from 'zustand';
import { currentScene } from '../document/document';
import { nameOf } from '../hierarchy/kinds';
import { commit } from '../tools/commit';
import { selection } from '../tools/selected';
import type { Pointer, Tool } from '../tools/tool';
import { setTool, useTool } from '../tools/tool-state';
import { hintOf } from '../tools/wording';
import { placeOf } from './paint';
import { actionWords } from './words';

/** The volume, the target of the action at an index, or that of a new action. */
export type Slot = 'volume' | 'new' | number;

const usePicking = create<{ slot: Slot }>(() => ({ slot: 'new' }));

export function useIsPicking(slot: Slot): boolean {
  const isActive = useTool(({ active }) => active === 'cue-target');
  return usePicking((picking) => picking.slot === slot) && isActive;
}

export function togglePicking(slot: Slot): void {
  const isOn = useTool.getState().active === 'cue-target' && usePicking.getState().slot === slot;
  usePicking.setState({ slot });
  setTool(isOn ? 'move' : 'cue-target');
}

interface Choice {
  ref: ObjectRef;
  label: string;
  apply: () => Scene;
}

function choiceOf(scene: Scene, ref: ObjectRef): Choice | undefined {
  const { slot } = usePicking.getState();
  const cue = findById(scene.cues, selection().at(0)?.id ?? '');
  if (!cue) return undefined;
  if (typeof slot === 'number') {
    const before = cue.actions.at(slot);
    if (!before || !verbsFor(scene, ref).includes(before.do)) return undefined;
    const action = { ...before, target: ref.id };
    return { ref, label: actionWords(scene, action), apply: () => putAction(scene, cue.id, action, slot) };
  }
  const apply = () => involve(scene, cue.id, ref);
  if (ref.kind === 'volumes') return { ref, label: `Watch ${nameOf(scene, ref)}`, apply };
  const action = slot === 'new' ? likelyAction(scene, ref) : undefined;
  return action && { ref, label: actionWords(scene, action), apply };
}

function choiceAt(pointer: Pointer): Choice | undefined {
  const scene = currentScene();
  return objectsUnder(scene, pointer).flatMap((ref) => choiceOf(scene, ref) ?? [])[0];
}

function wanted(): string {
  const { slot } = usePicking.getState();
  if (slot === 'volume') return 'Click a volume';
  return slot === 'new' ? 'Click a closure, a hero, a spawner or a signal' : 'Click what this action is to work';
}

export const targetTool = (): Tool => ({
  hover(pointer) {
    const choice = pointer && choiceAt(pointer);
    const point = choice && placeOf(currentScene(), choice.ref);
    const hint = hintOf(wanted(), 'Esc cancels');
    if (!choice || !point) return { hint, cursor: 'crosshair', readout: wanted() };
    return { hint, cursor: 'pointer', hovered: choice.ref, cue: { point, label: choice.label } };
  },
  click(pointer) {
    const choice = choiceAt(pointer);
    if (choice) commit('Change Cue', choice.apply());
    if (!choice || !pointer.shift) setTool('move');
  },
});
