// Making cues, and what each kind of action can work.
import { junctionOf, signalledJunctions } from '../network/layout';
import { LIMITS } from '../scene/limits';
import { findById } from '../scene/lookup';
import type { Cue, CueAction, ObjectRef, Scene } from '../scene/types';
import { addRecord } from './add-record';
import { updateRecords } from './objects';
import type { Added } from './paths';

export type Verb = CueAction['do'];

const SIGNALS = ['crossings', 'nodes'] as const;
const WORKS = {
  close: ['closures'],
  reopen: ['closures'],
  spawn: ['heroes', 'spawners'],
  start: ['spawners'],
  stop: ['spawners'],
  rate: ['spawners'],
  force: SIGNALS,
  release: SIGNALS,
} as const satisfies Record<Verb, readonly ObjectRef['kind'][]>;

export const VERBS = Object.keys(WORKS) as Verb[];

export const canWork = (scene: Scene, verb: Verb, { kind, id }: ObjectRef): boolean =>
  WORKS[verb].some((list) => list === kind) && (kind !== 'nodes' || Boolean(junctionOf(scene, id)?.signal));

export const targetsFor = (scene: Scene, verb: Verb): ObjectRef[] =>
  WORKS[verb].flatMap((kind) =>
    (kind === 'nodes' ? signalledJunctions(scene) : scene[kind]).map(({ id }) => ({ kind, id })),
  );

function refAmong(scene: Scene, kinds: readonly Exclude<ObjectRef['kind'], 'waypoints'>[], id: string) {
  const kind = kinds.find((list) => findById<{ id: string }>(scene[list], id));
  return kind && { kind, id };
}

export const targetOf = (scene: Scene, action: CueAction): ObjectRef | undefined =>
  refAmong(scene, WORKS[action.do], action.target);

/** Whether the cue watches or works the object. */
export const involves = ({ when, actions }: Cue, id: string): boolean =>
  (when.on === 'enter' && (when.volume === id || when.from === id)) || actions.some(({ target }) => target === id);

export function actionOn(verb: Verb, target: string): CueAction {
  if (verb === 'rate') return { do: verb, target, scale: 2 };
  return verb === 'force' ? { do: verb, target, phase: 0 } : { do: verb, target };
}

/** What a cue is most likely wanted to do to an object. Undefined for one that no cue can work. */
export function usualAction(scene: Scene, ref: ObjectRef): CueAction | undefined {
  if (ref.kind === 'closures') return actionOn(findById(scene.closures, ref.id)?.closed ? 'reopen' : 'close', ref.id);
  const verb = VERBS.find((each) => canWork(scene, each, ref));
  return verb && actionOn(verb, ref.id);
}

export const enterTrigger = (scene: Scene, volume: string): Cue['when'] => ({
  on: 'enter',
  volume,
  who: scene.players.length > 0 ? 'player' : 'vehicle',
});

/** A cue that watches the first volume among `refs`, and works the rest. */
export function addCue(scene: Scene, refs: readonly ObjectRef[]): Added {
  const volume = refs.find(({ kind }) => kind === 'volumes');
  return addRecord(scene, 'cues', 'Cue', {
    when: volume ? enterTrigger(scene, volume.id) : { on: 'name' },
    actions: refs.flatMap((ref) => usualAction(scene, ref) ?? []).slice(0, LIMITS.cueActions),
  });
}

export const changeCue = (scene: Scene, id: string, recipe: (draft: Cue) => unknown): Scene =>
  updateRecords(scene, 'cues', [id], recipe);

/** A closure that begins shut would show nothing of the first cue to close it, so it then begins open. */
export function addAction(start: Scene, cueId: string, action: CueAction): Scene {
  const isFirst = action.do === 'close' && !start.cues.some((cue) => involves(cue, action.target));
  const scene = isFirst ? updateRecords(start, 'closures', [action.target], (draft) => (draft.closed = false)) : start;
  return changeCue(scene, cueId, ({ actions }) => actions.length < LIMITS.cueActions && actions.push(action));
}
