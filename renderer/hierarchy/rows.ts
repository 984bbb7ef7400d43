// The Hierarchy as the flat list of rows that are unfolded, which is what a virtual list draws.
import { Mountain, Workflow, type LucideIcon } from 'lucide-react';
import { PLACED_LISTS } from '../../app/edits/objects';
import { recordsIn } from '../../app/scene/folders';
import { listIndex } from '../../app/scene/list-index';
import { displayName, findById, refKey } from '../../app/scene/lookup';
import { remembered } from '../../app/scene/remembered';
import type { ObjectRef, RoadNode, Scene, SceneList, Waypoint } from '../../app/scene/types';
import { ROOT_KEY, TERRAIN_KEY } from './hierarchy-state';
import { isNotable, KINDS, LISTS_IN_ORDER, notableNodes, waypointName } from './kinds';

export interface Row {
  key: string;
  depth: number;
  label: string;
  /** An object's row has its object's. */
  icon?: LucideIcon;
  /** Undefined for a row with nothing inside. */
  open?: boolean;
  /** A group's list, and how many of its records are shown. */
  list?: SceneList;
  count?: number;
  ref?: ObjectRef;
  hidden?: boolean;
  locked?: boolean;
}

type Listed = {
  id: string;
  name?: string;
  hidden?: boolean;
  locked?: boolean;
  folder?: string;
  waypoints?: Waypoint[];
};

/** Nodes that are not notable are listed only by a search, or while the cursor is on one. */
export function hierarchyRows(scene: Scene, opened: ReadonlySet<string>, search: string, cursor: string): Row[] {
  const wanted = search.trim().toLowerCase();
  const rows: Row[] = [{ key: ROOT_KEY, depth: 0, label: 'Traffic System', icon: Workflow }];
  if (scene.terrain && 'terrain'.includes(wanted))
    rows.push({ key: TERRAIN_KEY, depth: 1, label: 'Terrain', icon: Mountain });
  if (!wanted) for (const folder of unfiled(scene.folders)) addFolder(rows, scene, folder, opened, 1);
  for (const list of LISTS_IN_ORDER) {
    if (list === 'folders' && !wanted) continue;
    const all: Listed[] = list === 'nodes' && !wanted ? listedNodes(scene, cursor) : scene[list];
    const records = wanted ? matching(all, wanted) : scene.folders.length > 0 ? unfiled(all) : all;
    if ((wanted || KINDS[list].isOptional) && records.length === 0) continue;
    const open = records.length === 0 ? undefined : wanted !== '' || opened.has(list);
    rows.push({ key: list, depth: 1, label: KINDS[list].group, open, list, count: records.length });
    if (open) for (const record of list === 'roads' ? inOrder(records) : records) addRecord(rows, list, record, opened);
  }
  return rows;
}

/** What is in a folder is listed there alone. */
const unfiled = remembered(
  (records: Listed[]) => [records],
  (records) => records.filter(({ folder }) => folder === undefined),
);

function addFolder(rows: Row[], scene: Scene, folder: Listed, opened: ReadonlySet<string>, depth: number): void {
  const groups = PLACED_LISTS.map((list) => ({ list, records: recordsIn(scene[list], folder.id) }));
  const count = groups.reduce((sum, { records }) => sum + records.length, 0);
  const row = rowOf('folders', folder, depth);
  const open = count === 0 ? undefined : opened.has(row.key);
  rows.push({ ...row, open, count });
  for (const { list, records } of open ? groups : []) {
    for (const record of list === 'roads' ? inOrder(records) : records) {
      if (list === 'folders') addFolder(rows, scene, record, opened, depth + 1);
      else addRecord(rows, list, record, opened, depth + 1);
    }
  }
}

const lowerNames = new WeakMap<Listed, string>();

const searchedNames = remembered(
  (records: Listed[]) => [records],
  (records) =>
    records.map(
      (record) => lowerNames.get(record) ?? lowerNames.set(record, displayName(record).toLowerCase()).get(record)!,
    ),
);

function matching(records: Listed[], wanted: string): Listed[] {
  const names = searchedNames(records);
  return records.filter((_, at) => names[at].includes(wanted));
}

/** Makes ahead of time what the first search or unfolding of a long list would have to. */
export function prepareRows(scene: Scene, list: SceneList): void {
  searchedNames(scene[list]);
  if (list === 'roads') orderOf(scene.roads);
  for (const record of scene[list]) if (!recordRows.has(record)) rowOf(list, record, 2);
}

function listedNodes(scene: Scene, cursor: string): RoadNode[] {
  const atCursor = cursor.startsWith('nodes/') ? findById(scene.nodes, cursor.slice('nodes/'.length)) : undefined;
  if (!atCursor || isNotable(scene, atCursor)) return notableNodes(scene);
  const notable = new Set(notableNodes(scene));
  return scene.nodes.filter((node) => node === atCursor || notable.has(node));
}

/** Splitting shuffles the numbered roads, so they are sorted, after those that have names and before the tracks. */
const orderOf = listIndex<Listed, number[]>(
  (records) => {
    const numbers = records.map(({ id, name }) => (name ? 0 : Number(id.slice(id.lastIndexOf('-') + 1)) || 0));
    const onRails = records.map(({ id, name }) => Number(!name && /^(track|station)-/.test(id)));
    return [...numbers.keys()].sort((a, b) => onRails[a] - onRails[b] || numbers[a] - numbers[b]);
  },
  (a, b) => a.id === b.id && a.name === b.name,
);

const inOrder = (records: Listed[]): Listed[] => orderOf(records).map((at) => records[at]);

/** A city has tens of thousands of rows, of which an edit changes a few. */
const recordRows = new WeakMap<Listed, Row>();

function rowOf(kind: SceneList, record: Listed, depth: number): Row {
  let row = recordRows.get(record);
  if (row?.depth !== depth) {
    const { id, hidden, locked } = record;
    const ref = { kind, id };
    recordRows.set(record, (row = { key: refKey(ref), depth, label: displayName(record), ref, hidden, locked }));
  }
  return row;
}

function addRecord(rows: Row[], kind: SceneList, record: Listed, opened: ReadonlySet<string>, depth = 2): void {
  const { hidden, waypoints } = record;
  const row = rowOf(kind, record, depth);
  if (!waypoints?.length) return void rows.push(row);
  const open = opened.has(row.key);
  rows.push({ ...row, open });
  if (!open) return;
  waypoints.forEach((waypoint, index) => {
    const point: ObjectRef = { kind: 'waypoints', id: waypoint.id };
    rows.push({ key: refKey(point), depth: depth + 1, label: waypointName(index), ref: point, hidden });
  });
}
