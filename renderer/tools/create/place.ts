import type { Added } from '../../../app/edits/paths';
import type { ObjectRef } from '../../../app/scene/types';
import { select } from '../../document/selection';
import { commit } from '../commit';
import type { Pointer } from '../tool';
import { setTool, type ToolId } from '../tool-state';

export const PLACE_MORE = 'Shift+click to place several';

/** Adds the object, selects it and hands back to the `next` tool, unless Shift asks for more. */
export function place(
  label: string,
  kind: ObjectRef['kind'],
  { scene, id }: Added,
  { shift }: Pointer,
  next: ToolId = 'move',
): void {
  if (!commit(label, scene)) return;
  select([{ kind, id }]);
  if (!shift) setTool(next);
}
