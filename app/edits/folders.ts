// Making, filling and emptying folders.
import { FILED_LISTS, foldersAround, recordsIn, settleFolders, type Filed } from '../scene/folders';
import { idMaker } from '../scene/ids';
import { LIMITS } from '../scene/limits';
import { findById } from '../scene/lookup';
import type { ObjectRef, Scene } from '../scene/types';
import { assign, idsOf, isPlaced, recordAt, updateRecords } from './objects';
import type { Added } from './paths';

export const filedAt = (scene: Scene, ref: ObjectRef): Filed | undefined =>
  isPlaced(ref) ? recordAt(scene, ref.kind, ref.id) : undefined;

/** Those that can be in a folder, less any that another of them holds. */
export function outermost(scene: Scene, refs: readonly ObjectRef[]): ObjectRef[] {
  const chosen = idsOf(refs, 'folders');
  return refs.filter((ref) => {
    const record = filedAt(scene, ref);
    return record && !foldersAround(scene.folders, record).some(({ id }) => chosen.has(id));
  });
}

/** The folder that they are all directly in, if there is one. */
export function sharedFolder(scene: Scene, refs: readonly ObjectRef[]): string | undefined {
  const homes = new Set(outermost(scene, refs).map((ref) => filedAt(scene, ref)!.folder));
  return homes.size === 1 ? [...homes][0] : undefined;
}

/** No folder goes inside itself. */
export function canMoveInto({ folders }: Scene, refs: readonly ObjectRef[], folder: string | undefined): boolean {
  const around = new Set(foldersAround(folders, { folder }).map(({ id }) => id));
  return refs.some(isPlaced) && !refs.some(({ kind, id }) => kind === 'folders' && around.has(id));
}

/** With no folder, out of all of them. Throws if folders would be nested past the limit. */
export function moveToFolder(start: Scene, refs: readonly ObjectRef[], folder: string | undefined): Scene {
  if (!canMoveInto(start, refs, folder)) return start;
  const moved = outermost(start, refs);
  const scene = FILED_LISTS.reduce(
    (next, list) => updateRecords(next, list, idsOf(moved, list), (record) => assign(record, 'folder', folder)),
    start,
  );
  if (scene.folders.some((inner) => foldersAround(scene.folders, inner).length >= LIMITS.folderDepth))
    throw new Error(`Folders go at most ${LIMITS.folderDepth} deep.`);
  return settleFolders(scene);
}

/** A new folder round the objects, where they were. */
export function groupObjects(start: Scene, refs: readonly ObjectRef[]): Added {
  if (start.folders.length >= LIMITS.folders)
    throw new Error(`A scene holds at most ${LIMITS.folders.toLocaleString('en')} folders.`);
  const [id, folder] = [idMaker(start)('folder'), sharedFolder(start, refs)];
  const folders = [...start.folders, { id, ...(folder !== undefined && { folder }) }];
  return { scene: moveToFolder({ ...start, folders }, refs, id), id };
}

export const directlyIn = (scene: Scene, folderId: string): ObjectRef[] =>
  FILED_LISTS.flatMap((kind) => recordsIn(scene[kind], folderId).map(({ id }) => ({ kind, id })));

/** The folders go, and what they held takes their place. */
export function ungroup(start: Scene, folderIds: Iterable<string>): Scene {
  let scene = start;
  for (const id of folderIds) {
    scene = moveToFolder(scene, directlyIn(scene, id), findById(scene.folders, id)?.folder);
    scene = { ...scene, folders: scene.folders.filter((folder) => folder.id !== id) };
  }
  return scene;
}
