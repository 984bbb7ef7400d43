// Making cues, and changing what they do.
import { junctionOf, signalledJunctions } from '../network/layout';
import { TARGET_LISTS } from '../scene/cues';
import { LIMITS } from '../scene/limits';
import { findById } from '../scene/lookup';
import type { Cue, CueAction, ObjectRef, Scene } from '../scene/types';
import { addRecord } from './add-record';
import { assign, updateRecords } from './objects';
import type { Added } from './paths';

export type Verb = CueAction['do'];

/** Of those that suit an object, the first is the usual one. */
const VERBS: Verb[] = ['close', 'reopen', 'spawn', 'start', 'stop', 'rate', 'force', 'release'];

export const verbsFor = (scene: Scene, { kind, id }: ObjectRef): Verb[] =>
  kind === 'nodes' && !junctionOf(scene, id)?.signal
    ? []
    : VERBS.filter((verb) => TARGET_LISTS[verb].some((list) => list === kind));

export const targetsFor = (scene: Scene, verb: Verb): ObjectRef[] =>
  TARGET_LISTS[verb].flatMap((kind) =>
    (kind === 'nodes' ? signalledJunctions(scene) : scene[kind]).map(({ id }) => ({ kind, id })),
  );

/** Whether the cue watches or works the object. */
export const involves = ({ when, actions }: Cue, id: string): boolean =>
  (when.on === 'enter' && (when.volume === id || when.from === id)) || actions.some(({ target }) => target === id);

const actionsOn = ({ cues }: Scene, id: string): CueAction[] =>
  cues.flatMap(({ actions }) => actions.filter(({ target }) => target === id));

export function actionOn(verb: Verb, target: string): CueAction {
  if (verb === 'rate') return { do: verb, target, scale: 2 };
  return verb === 'force' ? { do: verb, target, phase: 0 } : { do: verb, target };
}

const UNDOES: Partial<Record<Verb, Verb>> = { close: 'reopen', force: 'release', start: 'stop', stop: 'start' };

/** What undoes the last action on the object, or else the usual one. Undefined where no cue can work it. */
export function likelyAction(scene: Scene, ref: ObjectRef): CueAction | undefined {
  const [usual, last] = [verbsFor(scene, ref).at(0), actionsOn(scene, ref.id).at(-1)];
  return usual && actionOn((last && UNDOES[last.do]) ?? usual, ref.id);
}

export const enterTrigger = (scene: Scene, volume: string): Cue['when'] => ({
  on: 'enter',
  volume,
  who: scene.players.length > 0 ? 'player' : 'vehicle',
});

export const changeCue = (scene: Scene, id: string, recipe: (draft: Cue) => unknown): Scene =>
  updateRecords(scene, 'cues', [id], recipe);

/** The only action on an object would show nothing if the run began with it done, so the object begins the other way. */
function readiedFor(scene: Scene, { do: verb, target }: CueAction): Scene {
  if (actionsOn(scene, target).length > 1) return scene;
  if (verb === 'close' || verb === 'reopen')
    return updateRecords(scene, 'closures', [target], (closure) => (closure.closed = verb === 'reopen'));
  if (verb === 'spawn') return updateRecords(scene, 'heroes', [target], (hero) => delete hero.start);
  if (verb !== 'start' && verb !== 'stop' && verb !== 'rate') return scene;
  return updateRecords(scene, 'spawners', [target], (spawner) =>
    assign(spawner, 'waitsForCue', verb === 'start' || undefined),
  );
}

/** Replaces the action at `index`, or without one adds it last. */
export function putAction(scene: Scene, cueId: string, action: CueAction, index?: number): Scene {
  const at = index ?? findById(scene.cues, cueId)!.actions.length;
  if (at >= LIMITS.cueActions) return scene;
  return readiedFor(
    changeCue(scene, cueId, ({ actions }) => (actions[at] = action)),
    action,
  );
}

/** Has the cue watch a volume, or work anything else. */
export function involve(scene: Scene, cueId: string, ref: ObjectRef): Scene {
  if (ref.kind === 'volumes') {
    return changeCue(scene, cueId, (cue) => {
      cue.when = cue.when.on === 'enter' ? { ...cue.when, volume: ref.id } : enterTrigger(scene, ref.id);
    });
  }
  const action = likelyAction(scene, ref);
  return action ? putAction(scene, cueId, action) : scene;
}

export function addCue(start: Scene, refs: readonly ObjectRef[]): Added {
  const { scene, id } = addRecord(start, 'cues', 'Cue', { when: { on: 'name' }, actions: [] });
  const usable = refs.filter((ref) => ref.kind === 'volumes' || verbsFor(start, ref).length > 0);
  return { id, scene: usable.slice(0, LIMITS.cueActions).reduce((built, ref) => involve(built, id, ref), scene) };
}

export const moveAction = (scene: Scene, cueId: string, from: number, to: number): Scene =>
  changeCue(scene, cueId, ({ actions }) => actions.splice(to, 0, ...actions.splice(from, 1)));

export const removeAction = (scene: Scene, cueId: string, index: number): Scene =>
  changeCue(scene, cueId, ({ actions }) => actions.splice(index, 1));
