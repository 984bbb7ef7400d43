// Cut takes from cues and lines whatever named the cut objects, and the first Paste gives it back.
import isEqual from 'fast-deep-equal';
import { withCueIds } from '../scene/cues';
import { findById } from '../scene/lookup';
import type { Cue, Line, ObjectRef, Scene } from '../scene/types';
import { baseOf } from '../variants/views';
import { copyObjects, type Clipping } from './clipboard';
import { deleteObjects } from './objects';

/** A copy that remembers the cues and lines which deleting the objects will change. */
export function cutObjects(view: Scene, selected: readonly ObjectRef[]): Clipping {
  const source = baseOf(view);
  const left = source.cues.length + source.lines.length > 0 ? deleteObjects(source, selected) : source;
  const severed = left.cues.flatMap((after) => {
    const before = findById(source.cues, after.id)!;
    return isEqual(before, after) ? [] : { before, after };
  });
  const shortened = left.lines.flatMap(({ id: lineId, stops: after }) => {
    const before = findById(source.lines, lineId)!.stops;
    return before.length === after.length ? [] : { lineId, before, after };
  });
  // A line goes with the last of its stops, and so is cut with them.
  const gone = source.lines.filter(({ id }) => !findById(left.lines, id));
  return {
    ...copyObjects(view, [...selected, ...gone.map(({ id }) => ({ kind: 'lines' as const, id }))]),
    ...(severed.length > 0 && { severed }),
    ...(shortened.length > 0 && { shortened }),
  };
}

/** Only a line whose stops are still as the cut left them. `pasted` has the new id of each stop that was cut. */
export function withCallsRestored(
  lines: Line[],
  shortened: NonNullable<Clipping['shortened']>,
  pasted: Map<string, string>,
): Line[] {
  return lines.map((line) => {
    const cut = shortened.find(({ lineId, after }) => lineId === line.id && isEqual(after, line.stops));
    return cut
      ? { ...line, stops: cut.before.flatMap((id) => pasted.get(id) ?? (cut.after.includes(id) ? id : [])) }
      : line;
  });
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
