// Keys and the native menu arrive as DOM clipboard events; the palette and context menus use the clipboard directly.
import { ClipboardPaste, Copy, CopyPlus, Scissors } from 'lucide-react';
import { copyObjects, parseClipping, writeClipping, type Clipping } from '../../app/edits/clipboard';
import { cutObjects } from '../../app/edits/clipboard-cut';
import { pasteObjects } from '../../app/edits/clipboard-paste';
import { moveToFolder, sharedFolder } from '../../app/edits/folders';
import { deleteObjects } from '../../app/edits/objects';
import { hasRoomForVariant } from '../../app/variants/edits';
import { baseOf, variantOf, viewOf } from '../../app/variants/views';
import { currentScene, edit } from '../document/document';
import { select } from '../document/selection';
import { notify } from '../notices/notices';
import { selection } from '../tools/selected';
import { createVariant } from '../variants/actions';
import type { Command } from './command';
import { isTextField } from './keys';
import { runCommand } from './run';

const menu = { name: 'Edit', group: 'clipboard' } as const;
/** A variant means nothing in another scene, so it is only ever duplicated. */
const selected = () => selection().filter(({ kind }) => kind !== 'variants');
const selectedVariant = () => selection().find(({ kind }) => kind === 'variants');
const enabled = () => selected().length > 0;
const clipSelection = (clip = copyObjects) => clip(currentScene(), selected());

function insert(label: string, clipping: Clipping, onto?: string, folder?: string): void {
  const view = currentScene();
  const { scene, objects } = pasteObjects(baseOf(view), clipping, onto);
  const filed = folder === undefined ? scene : moveToFolder(scene, objects, folder);
  edit(label, () => viewOf(filed, variantOf(view)?.id, view));
  select(objects);
}

function pasteText(text: string): void {
  const clipping = parseClipping(text);
  if (clipping) insert('Paste', clipping, selected().findLast(({ kind }) => kind === 'paths' || kind === 'nodes')?.id);
  else notify('info', 'Nothing to paste', 'Copy roads, paths or any other objects first.');
}

const removeCut = () => edit('Cut', (scene) => deleteObjects(scene, selected()));

const copy: Command = {
  id: 'edit.copy',
  title: 'Copy',
  keys: ['$mod+c'],
  role: 'copy',
  icon: Copy,
  menu,
  enabled,
  run: () => navigator.clipboard.writeText(writeClipping(clipSelection())),
};

const cut: Command = {
  ...copy,
  id: 'edit.cut',
  title: 'Cut',
  keys: ['$mod+x'],
  role: 'cut',
  icon: Scissors,
  run: async () => {
    await navigator.clipboard.writeText(writeClipping(clipSelection(cutObjects)));
    removeCut();
  },
};

const paste: Command = {
  id: 'edit.paste',
  title: 'Paste',
  keys: ['$mod+v'],
  role: 'paste',
  icon: ClipboardPaste,
  menu,
  run: async () => pasteText(await navigator.clipboard.readText()),
};

export const duplicateCommand: Command = {
  id: 'edit.duplicate',
  title: 'Duplicate',
  keys: ['$mod+d'],
  icon: CopyPlus,
  menu,
  enabled: () => enabled() || (selectedVariant() !== undefined && hasRoomForVariant(currentScene())),
  run: () =>
    enabled()
      ? insert('Duplicate', clipSelection(), undefined, sharedFolder(currentScene(), selected()))
      : createVariant(selectedVariant()!.id),
};

export const clipboardCommands: Command[] = [cut, copy, paste, duplicateCommand];

export function connectClipboard(): void {
  const listen = (command: Command, action: (data: DataTransfer) => void) =>
    document.addEventListener(command.role!, (event) => {
      const { clipboardData } = event;
      const copiesText = command === copy && getSelection()?.type === 'Range';
      if (!clipboardData || copiesText || isTextField(document.activeElement)) return;
      const run = () => {
        event.preventDefault();
        action(clipboardData);
      };
      void runCommand({ ...command, run });
    });
  const write = (data: DataTransfer, clip = copyObjects) =>
    data.setData('text/plain', writeClipping(clipSelection(clip)));
  listen(copy, write);
  listen(cut, (data) => {
    write(data, cutObjects);
    removeCut();
  });
  listen(paste, (data) => pasteText(data.getData('text/plain')));
  // Linux pastes when the middle button is released, which would follow every pan.
  document.addEventListener('mouseup', (event) => {
    if (event.button === 1 && !isTextField(event.target)) event.preventDefault();
  });
}
