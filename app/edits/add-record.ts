import { idMaker } from '../scene/ids';
import { LIMITS } from '../scene/limits';
import type { Scene } from '../scene/types';
import type { RecordOf } from './objects';
import { freeNames, type Added } from './paths';
import type { PropList } from './props';

export type DirectingList = PropList | 'cues';

export const isFull = (scene: Scene, list: DirectingList): boolean => scene[list].length >= LIMITS[list];

/** Gives it an id and a name from `noun`: "volume-1" and "Volume 1". */
export function addRecord<List extends DirectingList>(
  scene: Scene,
  list: List,
  noun: string,
  details: Omit<RecordOf<List>, 'id'>,
): Added {
  const id = idMaker(scene)(noun.toLowerCase());
  const name = freeNames(scene[list], noun).next().value;
  return { scene: { ...scene, [list]: [...scene[list], { id, name, ...details }] }, id };
}
