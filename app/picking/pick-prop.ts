import { PROP_LISTS, type Prop, type PropList } from '../edits/props';
import type { ObjectRef, Scene } from '../scene/types';
import { pixelsFrom, type Aim } from './lens';
import { isPickable, PICK_PIXELS } from './pick-path';

/** Metres round a prop's place. A volume too is picked there, so that what lies inside it stays in reach. */
const RADIUS: Record<PropList, number> = { players: 1.5, bookmarks: 1, volumes: 1.5, closures: 2, heroes: 2.5 };

export function propsWhere(scene: Scene, isThere: (prop: Prop, kind: PropList) => boolean): ObjectRef[] {
  return PROP_LISTS.flatMap((kind) =>
    scene[kind].flatMap((prop) => (isPickable(prop) && isThere(prop, kind) ? { kind, id: prop.id } : [])),
  );
}

export const propsUnder = (scene: Scene, aim: Aim): ObjectRef[] =>
  propsWhere(
    scene,
    ({ position }, kind) =>
      pixelsFrom(aim, position) <= Math.max(PICK_PIXELS, RADIUS[kind] / aim.lens.metresPerPixel(position)),
  );
