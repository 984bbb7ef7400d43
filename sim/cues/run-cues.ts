// Fires the cues whose moment has come, in the scene's order, and carries out their actions as each falls due.
import { findById } from '../../app/scene/lookup';
import type { Cue, CueAction } from '../../app/scene/types';
import { toSteps } from '../../app/signals/plan';
import { playersOf } from '../blockages/players';
import { heedOrders } from '../blockages/survey';
import type { World } from '../state/state';
import { perform } from './actions';
import { countEntries } from './entries';
import type { Delayed } from './state';

const delayOf = ({ after = 0 }: CueAction) => toSteps(after);

export function runCues(world: World): void {
  const { cues, step } = world.state;
  if (step < 0 || world.scene.cues.length === 0) return;
  performDue(world);
  for (const cueId of cues.early.splice(0)) fireCue(world, cueId);
  const players = playersOf(world);
  for (const cue of world.scene.cues) {
    const { when } = cue;
    if (when.on === 'time' && toSteps(when.at) === step) fire(world, cue);
    if (when.on !== 'enter' || cues.spent.has(cue.id)) continue;
    const entries = countEntries(world, cue.id, when, players);
    if (when.repeats) for (let entry = 0; entry < entries; entry++) fire(world, cue);
    else if (entries > 0) {
      cues.spent.add(cue.id);
      cues.inside.delete(cue.id);
      fire(world, cue);
    }
  }
  cues.playersAt = new Map(players.map(({ name, position }) => [name, position]));
  heedOrders(world);
}

/** Whatever its trigger, which stays armed. */
export function fireCue(world: World, cueId: string): void {
  const cue = findById(world.scene.cues, cueId);
  if (cue && world.state.step < 0) world.state.cues.early.push(cueId);
  else if (cue) fire(world, cue);
}

function fire(world: World, { id, actions }: Cue): void {
  const { cues, step } = world.state;
  cues.fired.set(id, { step, serial: ++cues.firings });
  for (const action of actions) {
    if (delayOf(action) > 0) cues.delayed.push({ cueId: id, firedAt: step, action });
    else perform(world, action);
  }
}

function performDue(world: World): void {
  const { cues, step } = world.state;
  const isDue = ({ firedAt, action }: Delayed) => firedAt + delayOf(action) <= step;
  const due = cues.delayed.filter(isDue);
  if (due.length > 0) cues.delayed = cues.delayed.filter((each) => !isDue(each));
  for (const { action } of due) perform(world, action);
}
