// A tool that puts a prop where the designer clicks.
import { addRecord, isFull } from '../../app/edits/add-record';
import type { RecordOf } from '../../app/edits/objects';
import type { PropList } from '../../app/edits/props';
import { storable } from '../../app/edits/storable';
import type { Point } from '../../app/scene/types';
import { currentScene } from '../document/document';
import { KINDS } from '../hierarchy/kinds';
import { place, PLACE_MORE } from '../tools/create/place';
import { landingOf } from '../tools/surface';
import type { Feedback, Pointer, Tool } from '../tools/tool';
import type { ToolId } from '../tools/tool-state';
import { hintOf } from '../tools/wording';

export interface PropPlacing<List extends PropList> {
  list: List;
  /** What a click does: "Click to put the player here". */
  hint: string;
  /** The record for a click that lands at `point`, or why there can be none there. */
  make: (point: Point, pointer: Pointer) => Omit<RecordOf<List>, 'id'> | string;
  ghost?: (prop: Omit<RecordOf<List>, 'id'>) => Feedback['ghost'];
  /** The tool that takes over once it is placed. */
  next?: ToolId;
}

export function propTool<List extends PropList>({ list, hint, make, ghost, next }: PropPlacing<List>): Tool {
  const { name, group } = KINDS[list];
  function madeAt(pointer: Pointer | undefined) {
    const point = pointer && landingOf(pointer);
    if (!point) return undefined;
    if (isFull(currentScene(), list)) return `The scene can hold no more ${group.toLowerCase()}`;
    return make(storable(point), pointer);
  }
  return {
    hover(pointer) {
      const made = madeAt(pointer);
      const idle: Feedback = { hint: hintOf(hint, PLACE_MORE, 'Esc cancels'), cursor: 'crosshair' };
      if (typeof made !== 'object') return { ...idle, refusal: made };
      return { ...idle, cursor: 'copy', ghost: ghost?.(made), cue: { point: made.position, label: name } };
    },
    click(pointer) {
      const made = madeAt(pointer);
      if (typeof made !== 'object') return;
      place(`Add ${name}`, list, addRecord(currentScene(), list, name, made), pointer, next);
    },
  };
}
