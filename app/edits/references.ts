// Lets go of whatever has left the scene. Every edit, copy and paste ends here, so none needs to know who refers to
// what it takes away.
import { mapKeeping } from '../maths/lists';
import { ENTRANT_LISTS, refAmong, TARGET_LISTS, targetOf } from '../scene/cues';
import { settleFolders } from '../scene/folders';
import { displayName, findById } from '../scene/lookup';
import type { Cue, Hero, Scene } from '../scene/types';

/** Each gives back the very scene that it was given if it finds nothing to mend. */
const MENDERS: ((scene: Scene) => Scene)[] = [
  (scene) => withEach(scene, 'cues', (cue) => mendedCue(scene, cue)),
  (scene) => withEach(scene, 'heroes', (hero) => mendedHero(scene, hero)),
  settleFolders,
];

export const withoutDanglers = (scene: Scene): Scene => MENDERS.reduce((next, mend) => mend(next), scene);

function withEach<List extends 'cues' | 'heroes'>(
  scene: Scene,
  list: List,
  mend: (record: Scene[List][number]) => Scene[List][number],
): Scene {
  const before: Scene[List][number][] = scene[list];
  const after = mapKeeping(before, mend);
  return after === before ? scene : { ...scene, [list]: after };
}

const mendedHero = ({ vehicleTypes }: Scene, hero: Hero): Hero =>
  findById(vehicleTypes, hero.vehicle) ? hero : { ...hero, vehicle: 'truck' };

function mendedCue(scene: Scene, cue: Cue): Cue {
  const actions = cue.actions.filter((action) => targetOf(scene, action));
  const when = mendedTrigger(scene, cue.when);
  return when === cue.when && actions.length === cue.actions.length ? cue : { ...cue, when, actions };
}

/** Any marker can stand for the player, but a cue that waited for one vehicle must not fire for them all. */
function mendedTrigger(scene: Scene, when: Cue['when']): Cue['when'] {
  if (when.on !== 'enter') return when;
  if (!findById(scene.volumes, when.volume)) return { on: 'name' };
  const { from, type, ...anyone } = when;
  const hasFrom = from === undefined || refAmong(scene, ENTRANT_LISTS[when.who], from);
  if (hasFrom && (type === undefined || findById(scene.vehicleTypes, type))) return when;
  return when.who === 'player' ? anyone : { on: 'name' };
}

/** One sentence for each loss that a cue has had because something else left the scene. */
export function lostByCues(before: Scene, after: Scene): string[] {
  return before.cues.flatMap((cue) => {
    const now = findById(after.cues, cue.id);
    if (!now || now === cue) return [];
    const mended = mendedCue(after, cue);
    const lost = cue.actions.filter((action) => !mended.actions.includes(action));
    const targets = lost.flatMap((action) =>
      TARGET_LISTS[action.do].flatMap((list) => findById<{ id: string }>(before[list], action.target) ?? []),
    );
    const names = new Intl.ListFormat('en-GB').format(new Set(targets.map((target) => displayName(target))));
    return [
      ...(lost.length > 0 ? [`${displayName(cue)} no longer works ${names}.`] : []),
      ...(mended.when.on !== cue.when.on ? [`${displayName(cue)} now fires only by name.`] : []),
    ];
  });
}
