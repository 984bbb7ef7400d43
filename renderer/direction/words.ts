// A cue, said as a sentence.
import type { Verb } from '../../app/edits/cues';
import { ENTRANT_LISTS, refAmong, targetOf } from '../../app/scene/cues';
import type { Cue, CueAction, ObjectRef, Scene } from '../../app/scene/types';
import { nameOf } from '../hierarchy/kinds';
import { formatClock, formatNumber } from '../ui/format';

const VERB_NAMES: Record<Verb, string> = {
  close: 'Close',
  reopen: 'Reopen',
  spawn: 'Spawn one from',
  start: 'Start',
  stop: 'Stop',
  rate: 'Set the rate of',
  force: 'Force',
  release: 'Release',
};

export const verbName = (verb: Verb, target: ObjectRef | undefined): string =>
  target?.kind === 'heroes' ? 'Send' : VERB_NAMES[verb];

export function actionWords(scene: Scene, action: CueAction): string {
  const target = targetOf(scene, action);
  const words = [verbName(action.do, target), target ? nameOf(scene, target) : action.target];
  if (action.do === 'rate') words.push(`to ${formatNumber(action.scale, 2)}×`);
  if (action.do === 'force') words.push(action.phase === undefined ? 'to all red' : `to phase ${action.phase + 1}`);
  if (action.after) words.push(`after ${formatNumber(action.after, 1)} s`);
  return words.join(' ');
}

function triggerWords(scene: Scene, { when }: Cue): string {
  if (when.on === 'name') return 'When fired by name';
  if (when.on === 'time') return `At ${formatClock(when.at)}`;
  const from = when.from === undefined ? undefined : refAmong(scene, ENTRANT_LISTS[when.who], when.from);
  const vehicle = when.type ? `any ${nameOf(scene, { kind: 'vehicleTypes', id: when.type })}` : 'any vehicle';
  let who = when.who === 'player' ? 'the player' : vehicle;
  if (from) who = from.kind === 'spawners' ? `${vehicle} from ${nameOf(scene, from)}` : nameOf(scene, from);
  return `${when.repeats ? 'Whenever' : 'When'} ${who} enters ${nameOf(scene, { kind: 'volumes', id: when.volume })}`;
}

const LIST = new Intl.ListFormat('en-GB');
const MOST_SAID = 6;

export function cueSentence(scene: Scene, cue: Cue): string {
  const deeds = cue.actions
    .slice(0, MOST_SAID)
    .map((action) => actionWords(scene, action).replace(/^./, (letter) => letter.toLowerCase()));
  if (cue.actions.length > MOST_SAID) deeds.push(`do ${cue.actions.length - MOST_SAID} more`);
  return `${triggerWords(scene, cue)}, ${LIST.format(deeds) || 'do nothing yet'}.`;
}
