// What is in which folder. A hidden or locked folder's flag is copied onto all inside it and noted in `fromFolder`,
// so whatever draws or picks a record needs to read that record alone.
import { addTo } from '../maths/lists';
import type { Fault } from './integrity';
import { LIMITS } from './limits';
import { ListCache } from './list-cache';
import { listChanges, sameItems } from './list-changes';
import { findById, refKey } from './lookup';
import { FOLDER_FLAGS } from './schema-parts';
import { SCENE_LISTS, type Folder, type ObjectRef, type Scene, type SceneList } from './types';

/** Any record that can be in a folder has these fields. */
export type Filed = Folder;
export type Member = ObjectRef & { record: Filed };

export const FILED_LISTS = SCENE_LISTS.filter(
  (list) => list !== 'vehicleTypes' && list !== 'roadTypes' && list !== 'variants',
);

const groupings = new ListCache<Map<string, Filed[]>>();

export function recordsIn(list: Filed[], folderId: string): Filed[] {
  let groups = groupings.get(list);
  if (!groups) {
    groups = groupings.set(list, new Map(), list.length);
    for (const record of list) {
      const { folder } = record;
      if (folder !== undefined) addTo(groups, folder, record);
    }
  }
  return groups.get(folderId) ?? [];
}

/** At any depth. */
export function contentsOf(scene: Scene, folderId: string): Member[] {
  const own = FILED_LISTS.flatMap((kind) =>
    recordsIn(scene[kind], folderId).map((record): Member => ({ kind, id: record.id, record })),
  );
  return own.concat(recordsIn(scene.folders, folderId).flatMap(({ id }) => contentsOf(scene, id)));
}

/** The objects, and all that the folders among them hold and `takes` accepts. */
export function withContents(
  scene: Scene,
  refs: readonly ObjectRef[],
  takes: (record: Filed) => boolean = () => true,
): readonly ObjectRef[] {
  const inside = refs.flatMap(({ kind, id }) => (kind === 'folders' ? contentsOf(scene, id) : []));
  if (inside.length === 0) return refs;
  const taken = inside.flatMap(({ kind, id, record }) => (takes(record) ? { kind, id } : []));
  return [...new Map([...refs, ...taken].map((ref) => [refKey(ref), ref])).values()];
}

/** The folders round a record, innermost first. One more than the limit means too many, or a ring. */
export function foldersAround(folders: Folder[], { folder }: Pick<Filed, 'folder'>): Folder[] {
  const around: Folder[] = [];
  for (let id = folder; id !== undefined && around.length <= LIMITS.folderDepth;) {
    const outer = findById(folders, id);
    if (outer) around.push(outer);
    id = outer?.folder;
  }
  return around;
}

export function* brokenFolders(scene: Scene): Generator<Fault> {
  for (const list of FILED_LISTS) {
    for (const [index, { folder }] of scene[list].entries()) {
      if (folder === undefined || findById(scene.folders, folder)) continue;
      yield { place: [list, index, 'folder'], cause: `there is no folder with the id ${JSON.stringify(folder)}` };
    }
  }
  for (const [index, folder] of scene.folders.entries()) {
    const [around, place] = [foldersAround(scene.folders, folder), ['folders', index, 'folder']];
    if (around.includes(folder)) yield { place, cause: `the folder ${JSON.stringify(folder.id)} is inside itself` };
    else if (around.length >= LIMITS.folderDepth && new Set(around).size === around.length)
      yield { place, cause: `folders go at most ${LIMITS.folderDepth} deep` };
  }
}

type Flag = (typeof FOLDER_FLAGS)[number];

const hasOwn = (record: Filed, flag: Flag): boolean => record[flag] === true && !record.fromFolder?.includes(flag);

/** For each list, the folders that it is known to agree with. */
const settledUnder = new WeakMap<Filed[], Folder[]>();
/** An edit's list is mostly the records of the one before, which need no second look. */
const lastSettled: Partial<Record<SceneList, Filed[]>> = {};

/** Hands each folder's flags down, takes back those that no longer apply, and forgets folders that are gone. */
export function settleFolders(start: Scene): Scene {
  const { folders } = start;
  const handed = new Map<string | undefined, Flag[]>([[undefined, []]]);
  const flagsOf = (folder: string | undefined): Flag[] => {
    if (!handed.has(folder)) {
      const around = foldersAround(folders, { folder });
      handed.set(
        folder,
        FOLDER_FLAGS.filter((flag) => around.some((outer) => hasOwn(outer, flag))),
      );
    }
    return handed.get(folder)!;
  };
  const settle = (record: Filed): Filed => {
    if (record.folder === undefined && !record.fromFolder) return record;
    const { folder, fromFolder = [] } = record;
    const isLost = folder !== undefined && !findById(folders, folder);
    const due = flagsOf(folder).filter((flag) => !hasOwn(record, flag));
    if (!isLost && sameItems(due, fromFolder) && due.every((flag) => record[flag])) return record;
    const settled = { ...record };
    if (isLost) delete settled.folder;
    for (const flag of fromFolder) delete settled[flag];
    for (const flag of due) settled[flag] = true;
    if (due.length > 0) settled.fromFolder = due;
    else delete settled.fromFolder;
    return settled;
  };
  let scene = start;
  for (const list of FILED_LISTS) {
    const before: Filed[] = start[list];
    if (settledUnder.get(before) === folders) continue;
    const last = lastSettled[list];
    const unknown = last && settledUnder.get(last) === folders ? listChanges(last, before).come : before;
    if (unknown.every((record) => settle(record) === record)) settledUnder.set((lastSettled[list] = before), folders);
    else scene = { ...scene, [list]: before.map(settle) };
  }
  return scene;
}
