// Cues under an edit. What they have done stays done; what they have yet to do follows the scene.
import isEqual from 'fast-deep-equal';
import { findById } from '../../app/scene/lookup';
import type { Cue, CueAction } from '../../app/scene/types';
import type { World } from '../state/state';

export function carryCues({ scene, state: { cues } }: World, before: Cue[]): void {
  if (scene.cues === before) return;
  if (scene.cues.length === 0) cues.playersAt.clear();
  for (const { id, when } of before) {
    const cue = findById(scene.cues, id);
    if (!cue) cues.fired.delete(id);
    if (isEqual(cue?.when, when)) continue;
    cues.spent.delete(id);
    cues.inside.delete(id);
  }
  cues.delayed = cues.delayed.flatMap((delayed) => {
    const [old, actions] = [before, scene.cues].map((list) => findById(list, delayed.cueId)?.actions ?? []);
    const action = successorOf(delayed.action, old, actions);
    return action ? { ...delayed, action } : [];
  });
}

/** Itself if it is still there, or else a new one of its kind. */
function successorOf(action: CueAction, old: CueAction[], actions: CueAction[]): CueAction | undefined {
  const isAmong = (list: CueAction[], wanted: CueAction) => list.some((each) => isEqual(each, wanted));
  return isAmong(actions, action) ? action : actions.find((each) => each.do === action.do && !isAmong(old, each));
}
