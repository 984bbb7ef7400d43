// Dragging rows of the Hierarchy into and out of folders.
import type { ComponentProps } from 'react';
import { create } from 'zustand';
import { canMoveInto, filedAt } from '../../app/edits/folders';
import { isPlaced } from '../../app/edits/objects';
import { refKey } from '../../app/scene/lookup';
import type { ObjectRef } from '../../app/scene/types';
import { currentScene } from '../document/document';
import { ROOT_KEY, setOpen } from '../hierarchy/hierarchy-state';
import { notify } from '../notices/notices';
import { includesRef, selection } from '../tools/selected';
import { fileUnder } from './commands';

/** `over` is the key of the row that would take the drop. */
export const useRowDrag = create<{ refs?: ObjectRef[]; over?: string }>(() => ({}));

const endDrag = () => useRowDrag.setState({}, true);

export const dragFrom = (ref: ObjectRef | undefined): ComponentProps<'div'> =>
  ref && isPlaced(ref)
    ? {
        draggable: true,
        onDragStart: ({ dataTransfer }) => {
          dataTransfer.effectAllowed = 'move';
          dataTransfer.setData('application/x-greenwave-rows', refKey(ref));
          useRowDrag.setState({ refs: includesRef(selection(), ref) ? selection() : [ref] });
        },
        onDragEnd: endDrag,
      }
    : {};

/** A drop on a folder goes into it, one on an object goes beside it, and any other goes out of every folder. */
export function dropOn(ref: ObjectRef | undefined): ComponentProps<'div'> {
  const folderOf = () => ref && (ref.kind === 'folders' ? ref.id : filedAt(currentScene(), ref)?.folder);
  const keyOf = (id: string | undefined) => (id === undefined ? ROOT_KEY : refKey({ kind: 'folders', id }));
  return {
    onDragOver: (event) => {
      const { refs } = useRowDrag.getState();
      if (!refs) return;
      event.stopPropagation();
      const isWelcome = canMoveInto(currentScene(), refs, folderOf());
      if (isWelcome) event.preventDefault();
      useRowDrag.setState({ over: isWelcome ? keyOf(folderOf()) : undefined });
    },
    onDrop: (event) => {
      const [{ refs }, folder] = [useRowDrag.getState(), folderOf()];
      if (!refs) return;
      event.stopPropagation();
      endDrag();
      try {
        fileUnder(refs, folder);
        setOpen(keyOf(folder), true);
      } catch (error) {
        notify('error', 'Nothing was moved', (error as Error).message);
      }
    },
  };
}
