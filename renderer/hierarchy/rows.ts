// The Hierarchy as the flat list of rows that are unfolded, which is what a virtual list draws.
import { Mountain, Workflow, type LucideIcon } from 'lucide-react';
import { displayName, refKey } from '../../app/scene/lookup';
import type { ObjectRef, RoadNode, Scene, SceneList, Waypoint } from '../../app/scene/types';
import { ROOT_KEY, TERRAIN_KEY } from './hierarchy-state';
import { iconOf, isNotable, KINDS, LISTS_IN_ORDER, waypointName } from './kinds';

export interface Row {
  key: string;
  depth: number;
  label: string;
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

type Listed = { id: string; name?: string; hidden?: boolean; locked?: boolean; waypoints?: Waypoint[] };

/** Nodes that are not notable are listed only by a search, or while the cursor is on one. */
export function hierarchyRows(scene: Scene, opened: ReadonlySet<string>, search: string, cursor: string): Row[] {
  const wanted = search.trim().toLowerCase();
  const matches = (record: Listed) => displayName(record).toLowerCase().includes(wanted);
  const rows: Row[] = [{ key: ROOT_KEY, depth: 0, label: 'Traffic System', icon: Workflow }];
  if (scene.terrain && 'terrain'.includes(wanted))
    rows.push({ key: TERRAIN_KEY, depth: 1, label: 'Terrain', icon: Mountain });
  const isListed = (node: RoadNode) => isNotable(scene, node) || refKey({ kind: 'nodes', id: node.id }) === cursor;
  for (const list of LISTS_IN_ORDER) {
    const all: Listed[] = list === 'nodes' && !wanted ? scene.nodes.filter(isListed) : scene[list];
    const records = wanted ? all.filter(matches) : all;
    if (wanted && records.length === 0) continue;
    const open = records.length === 0 ? undefined : wanted !== '' || opened.has(list);
    rows.push({ key: list, depth: 1, label: KINDS[list].group, open, list, count: records.length });
    if (open)
      for (const record of list === 'roads' ? inOrder(records) : records) addRecord(rows, scene, list, record, opened);
  }
  return rows;
}

/** Splitting shuffles the numbered roads, so they are sorted, after those that have names. */
const inOrder = (records: Listed[]): Listed[] =>
  records
    .map((record) => ({
      record,
      number: record.name ? 0 : Number(record.id.slice(record.id.lastIndexOf('-') + 1)) || 0,
    }))
    .sort((a, b) => a.number - b.number)
    .map(({ record }) => record);

function addRecord(rows: Row[], scene: Scene, kind: SceneList, record: Listed, opened: ReadonlySet<string>): void {
  const { id, hidden, locked, waypoints = [] } = record;
  const ref = { kind, id };
  const key = refKey(ref);
  const open = waypoints.length === 0 ? undefined : opened.has(key);
  rows.push({ key, depth: 2, label: displayName(record), icon: iconOf(scene, ref), open, ref, hidden, locked });
  if (!open) return;
  waypoints.forEach((waypoint, index) => {
    const point: ObjectRef = { kind: 'waypoints', id: waypoint.id };
    rows.push({
      key: refKey(point),
      depth: 3,
      label: waypointName(index),
      icon: KINDS.waypoints.icon,
      ref: point,
      hidden,
    });
  });
}
