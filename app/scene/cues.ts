// What cues refer to, and how they are called.
import { displayName, findById } from './lookup';
import type { Cue, CueAction, ObjectRef, Scene, SceneList } from './types';

export type EnterTrigger = Extract<Cue['when'], { on: 'enter' }>;

export const TARGET_LISTS = {
  start: ['spawners'],
  stop: ['spawners'],
  spawn: ['spawners', 'heroes'],
  rate: ['spawners'],
  force: ['crossings', 'nodes'],
  release: ['crossings', 'nodes'],
  close: ['closures'],
  reopen: ['closures'],
} as const satisfies Record<CueAction['do'], SceneList[]>;

/** What a trigger's `from` may name. */
export const ENTRANT_LISTS = { player: ['players'], vehicle: ['heroes', 'spawners'] } as const;

export function refAmong(scene: Scene, lists: readonly SceneList[], id: string): ObjectRef | undefined {
  const kind = lists.find((list) => findById<{ id: string }>(scene[list], id));
  return kind && { kind, id };
}

export const targetOf = (scene: Scene, action: CueAction): ObjectRef | undefined =>
  refAmong(scene, TARGET_LISTS[action.do], action.target);

/** The cue with this id, or else all that have this name. */
export function cuesCalled({ cues }: Pick<Scene, 'cues'>, name: string): Cue[] {
  const cue = findById(cues, name);
  return cue ? [cue] : cues.filter((each) => displayName(each) === name);
}

const MOST_LISTED = 20;

/** Throws for a call that would fire none. */
export function requireCues(scene: Pick<Scene, 'cues'>, name: string): Cue[] {
  const called = cuesCalled(scene, name);
  if (called.length > 0) return called;
  const names = scene.cues.slice(0, MOST_LISTED).map((cue) => JSON.stringify(displayName(cue)));
  const more = scene.cues.length > MOST_LISTED ? ` and ${scene.cues.length - MOST_LISTED} more` : '';
  throw new Error(`no cue is called ${JSON.stringify(name)}; it has ${names.join(', ') || 'none'}${more}`);
}

export const typesWatchedBy = (cues: Cue[]): string[] =>
  cues.flatMap(({ when }) => (when.on === 'enter' && when.type) || []);

export function withCueIds(cue: Cue, objectId: (id: string) => string, typeId: (id: string) => string): Cue {
  const { when } = cue;
  return {
    ...cue,
    when:
      when.on === 'enter'
        ? {
            ...when,
            volume: objectId(when.volume),
            ...(when.from && { from: objectId(when.from) }),
            ...(when.type && { type: typeId(when.type) }),
          }
        : when,
    actions: cue.actions.map((action) => ({ ...action, target: objectId(action.target) })),
  };
}
