import { FolderInput, FolderMinus, FolderOutput, FolderPlus, ListTree } from 'lucide-react';
import {
  canMoveInto,
  directlyIn,
  filedAt,
  groupObjects,
  moveToFolder,
  sharedFolder,
  ungroup,
} from '../../app/edits/folders';
import { idsOf, isPlaced } from '../../app/edits/objects';
import { contentsOf } from '../../app/scene/folders';
import { displayName } from '../../app/scene/lookup';
import type { ObjectRef } from '../../app/scene/types';
import type { Command } from '../commands/command';
import { currentScene, edit } from '../document/document';
import { select } from '../document/selection';
import { startRenaming } from '../hierarchy/hierarchy-state';
import { showPanel } from '../layout/dock';
import { selection } from '../tools/selected';

/** The context menu offers the newest few; the Inspector has them all. */
const MOST_OFFERED = 5;

const menu = { name: 'Edit', group: 'folders' } as const;
const selectedFolders = () => [...idsOf(selection(), 'folders')];

export function fileUnder(refs: readonly ObjectRef[], folder: string | undefined): void {
  const scene = moveToFolder(currentScene(), refs, folder);
  edit(folder === undefined ? 'Remove from Folder' : 'Move to Folder', () => scene);
}

export const groupCommand: Command = {
  id: 'folder.new',
  title: 'New Folder',
  currentTitle: () => (selection().some(isPlaced) ? 'New Folder from Selection' : 'New Folder'),
  keys: ['$mod+g'],
  icon: FolderPlus,
  menu,
  run: () => {
    const { scene, id } = groupObjects(currentScene(), selection());
    edit('New Folder', () => scene);
    select([{ kind: 'folders', id }]);
    showPanel('hierarchy');
    startRenaming({ kind: 'folders', id });
  },
};

export const ungroupCommand: Command = {
  id: 'folder.ungroup',
  title: 'Ungroup',
  keys: ['$mod+Shift+g'],
  icon: FolderMinus,
  menu,
  enabled: () => selectedFolders().length > 0,
  run: () => {
    const ids = selectedFolders();
    const freed = ids.flatMap((id) => directlyIn(currentScene(), id));
    edit('Ungroup', (scene) => ungroup(scene, ids));
    select(freed.filter((ref) => filedAt(currentScene(), ref)));
  },
};

export const selectContentsCommand: Command = {
  id: 'folder.select-contents',
  title: 'Select Contents',
  icon: ListTree,
  menu,
  enabled: () => selectedFolders().length > 0,
  run: () =>
    select(
      selectedFolders()
        .flatMap((folder) => contentsOf(currentScene(), folder))
        .flatMap(({ kind, id }) => (kind === 'folders' ? [] : { kind, id })),
    ),
};

export const folderCommands: Command[] = [
  groupCommand,
  ungroupCommand,
  selectContentsCommand,
  {
    id: 'folder.leave',
    title: 'Remove from Folder',
    icon: FolderOutput,
    menu,
    enabled: () => selection().some((ref) => filedAt(currentScene(), ref)?.folder !== undefined),
    run: () => fileUnder(selection(), undefined),
  },
];

export function moveCommands(): Command[] {
  const [scene, refs] = [currentScene(), selection()];
  const home = sharedFolder(scene, refs);
  return scene.folders
    .filter(({ id }) => id !== home && canMoveInto(scene, refs, id))
    .slice(-MOST_OFFERED)
    .map((folder) => ({
      id: `folder.move.${folder.id}`,
      title: `Move to ${displayName(folder).slice(0, 40)}`,
      icon: FolderInput,
      run: () => fileUnder(refs, folder.id),
    }));
}
