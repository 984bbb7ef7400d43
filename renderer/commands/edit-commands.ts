import {
  EyeOff,
  Lock,
  Redo2,
  SquareDashed,
  SquareDashedMousePointer,
  TextCursorInput,
  Trash2,
  Undo2,
} from 'lucide-react';
import {
  canDelete,
  deleteObjects,
  isPlaced,
  PLACED_LISTS,
  recordAt,
  setFlag,
  type Flag,
} from '../../app/edits/objects';
import type { ObjectRef } from '../../app/scene/types';
import { currentScene, edit, redo, undo, useDocument } from '../document/document';
import { select } from '../document/selection';
import { startRenaming } from '../hierarchy/hierarchy-state';
import { showPanel } from '../layout/dock';
import { notify } from '../notices/notices';
import { selection } from '../tools/selected';
import type { Command } from './command';
import { isMac } from './shortcuts';

const history = () => useDocument.getState();
const stepToUndo = () => history().gesture ?? history().past.at(-1);

export const undoCommand: Command = {
  id: 'edit.undo',
  title: 'Undo',
  currentTitle: () => `Undo ${stepToUndo()?.label ?? ''}`.trim(),
  keys: ['$mod+z'],
  repeats: true,
  icon: Undo2,
  menu: { name: 'Edit', group: 'history' },
  enabled: () => stepToUndo() !== undefined,
  run: undo,
};

export const redoCommand: Command = {
  id: 'edit.redo',
  title: 'Redo',
  currentTitle: () => `Redo ${history().future.at(-1)?.label ?? ''}`.trim(),
  keys: isMac ? ['$mod+Shift+z', '$mod+y'] : ['$mod+y', '$mod+Shift+z'],
  repeats: true,
  icon: Redo2,
  menu: { name: 'Edit', group: 'history' },
  enabled: () => history().future.length > 0,
  run: redo,
};

export const FLAG_VERBS = { hidden: { on: 'Hide', off: 'Show' }, locked: { on: 'Lock', off: 'Unlock' } } as const;

export const allFlagged = (refs: ObjectRef[], flag: Flag) =>
  refs.some(isPlaced) && refs.filter(isPlaced).every(({ kind, id }) => recordAt(currentScene(), kind, id)?.[flag]);

export function toggleFlag(refs: ObjectRef[], flag: Flag): void {
  const on = !allFlagged(refs, flag);
  edit(FLAG_VERBS[flag][on ? 'on' : 'off'], (scene) => setFlag(scene, refs, flag, on));
  if (!on && allFlagged(refs, flag))
    notify('info', `Its folder is ${flag}`, `${FLAG_VERBS[flag].off} the folder first.`);
}

function flagCommand(flag: Flag, details: Pick<Command, 'id' | 'keys' | 'icon'>): Command {
  const { on, off } = FLAG_VERBS[flag];
  return {
    ...details,
    title: `${on} or ${off}`,
    currentTitle: () => (allFlagged(selection(), flag) ? off : on),
    menu: { name: 'Edit', group: 'object' },
    enabled: () => selection().some(isPlaced),
    run: () => toggleFlag(selection(), flag),
  };
}

function deleteSelection(): void {
  const kept = selection().find((ref) => !canDelete(ref));
  if (kept?.kind === 'roadTypes')
    notify('info', 'Built-in road types cannot be deleted', 'They can be changed and reset.');
  else if (kept) notify('info', 'Built-in vehicle types cannot be deleted', 'A weight of 0 keeps one off the streets.');
  edit('Delete', (scene) => deleteObjects(scene, selection()));
}

export const deleteCommand: Command = {
  id: 'edit.delete',
  title: 'Delete',
  keys: isMac ? ['Backspace', '$mod+Backspace', 'Delete'] : ['Delete'],
  icon: Trash2,
  menu: { name: 'Edit', group: 'object' },
  enabled: () => selection().length > 0,
  run: deleteSelection,
};

export const objectCommands: Command[] = [
  {
    id: 'edit.rename',
    title: 'Rename',
    keys: ['F2'],
    icon: TextCursorInput,
    menu: { name: 'Edit', group: 'object' },
    enabled: () => selection().length === 1 && selection()[0].kind !== 'waypoints',
    run: () => {
      showPanel('hierarchy');
      startRenaming(selection()[0]);
    },
  },
  flagCommand('hidden', { id: 'edit.hide', keys: ['KeyH'], icon: EyeOff }),
  flagCommand('locked', { id: 'edit.lock', keys: ['KeyL'], icon: Lock }),
  deleteCommand,
];

function selectAll(): void {
  const scene = currentScene();
  select(
    PLACED_LISTS.flatMap((kind) =>
      scene[kind].flatMap(({ id, hidden, locked }) => (hidden || locked ? [] : { kind, id })),
    ),
  );
}

export const selectionCommands: Command[] = [
  {
    id: 'edit.select-all',
    title: 'Select All',
    keys: ['$mod+a'],
    icon: SquareDashedMousePointer,
    menu: { name: 'Edit', group: 'selection' },
    run: selectAll,
  },
  {
    id: 'edit.deselect',
    title: 'Deselect All',
    keys: ['Shift+KeyD'],
    icon: SquareDashed,
    menu: { name: 'Edit', group: 'selection' },
    run: () => select([]),
  },
];
