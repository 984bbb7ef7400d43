// Cut takes from cues whatever named the cut objects, and the first Paste gives it back.
import isEqual from 'fast-deep-equal';
import { withCueIds } from '../scene/cues';
import { findById } from '../scene/lookup';
import type { Cue, ObjectRef, Scene } from '../scene/types';
import { baseOf } from '../variants/views';
import { copyObjects, type Clipping } from './clipboard';
import { deleteObjects } from './objects';

/** A copy that remembers the cues which deleting the objects will change. */
export function cutObjects(view: Scene, selected: readonly ObjectRef[]): Clipping {
  const source = baseOf(view);
  const left = source.cues.length > 0 ? deleteObjects(source, selected).cues : [];
  const severed = left.flatMap((after) => {
    const before = findById(source.cues, after.id)!;
    return isEqual(before, after) ? [] : { before, after };
  });
  return { ...copyObjects(view, selected), ...(severed.length > 0 && { severed }) };
}

/** Only a cue that is still as the cut left it: any other has been edited, mended already, or is another scene's. */
export function reconnected(
  cues: Cue[],
  severed: NonNullable<Clipping['severed']>,
  ...newIds: [objectId: (id: string) => string, typeId: (id: string) => string]
): Cue[] {
  const cuts = new Map(severed.map((cut) => [cut.after.id, cut]));
  return cues.map((cue) => {
    const cut = cuts.get(cue.id);
    return cut && isEqual(cut.after, cue) ? withCueIds(cut.before, ...newIds) : cue;
  });
}
