// What clicks and keys do in the Hierarchy.
import type { KeyboardEvent } from 'react';
import { currentScene } from '../document/document';
import { select } from '../document/selection';
import { goTo } from '../eye/look-from';
import { setTool, useTool } from '../tools/tool-state';
import { frameAll, frameObjects } from '../viewport/camera/camera-state';
import { ROOT_KEY, setOpen, TERRAIN_KEY, useHierarchy } from './hierarchy-state';
import type { Row } from './rows';

type Modifiers = Pick<KeyboardEvent, 'shiftKey' | 'ctrlKey' | 'metaKey'>;

const PAGE_ROWS = 15;

export function pickRow(rows: Row[], index: number, { shiftKey, ctrlKey, metaKey }: Modifiers): void {
  const { key, ref } = rows[index];
  const { anchor } = useHierarchy.getState();
  const from = shiftKey ? rows.findIndex((row) => row.key === anchor) : -1;
  const adding = ctrlKey || metaKey;
  if (from >= 0) {
    const range = rows.slice(Math.min(from, index), Math.max(from, index) + 1);
    select(
      range.flatMap((row) => row.ref ?? []),
      adding ? 'add' : 'replace',
    );
  } else select(ref ? [ref] : [], adding ? 'toggle' : 'replace');
  // The terrain is no object: the Inspector shows it for as long as its tool is active.
  if (key === TERRAIN_KEY) setTool('terrain');
  else if (useTool.getState().active === 'terrain') setTool('move');
  useHierarchy.setState({ cursor: key, anchor: from >= 0 ? anchor : key });
}

/** Frames an object, or everything in a group. */
export function frameRow({ key, ref, list }: Row): void {
  if (key === ROOT_KEY) frameAll();
  else if (ref) goTo(ref);
  else if (list) frameObjects(currentScene()[list].map(({ id }) => ({ kind: list, id })));
}

export function handleTreeKey(rows: Row[], event: KeyboardEvent): void {
  const { cursor } = useHierarchy.getState();
  const index = Math.max(
    0,
    rows.findIndex(({ key }) => key === cursor),
  );
  const row = rows[index];
  const moveTo = (target: number) => {
    const reached = Math.max(0, Math.min(rows.length - 1, target));
    // With Ctrl only the cursor moves, so that Space can pick rows that are apart.
    if (event.ctrlKey || event.metaKey) useHierarchy.setState({ cursor: rows[reached].key });
    else pickRow(rows, reached, event);
  };
  const parent = () => rows.findLastIndex(({ depth }, other) => other < index && depth < row.depth);
  const actions: Record<string, (() => void) | undefined> = {
    ArrowDown: () => moveTo(index + 1),
    ArrowUp: () => moveTo(index - 1),
    PageDown: () => moveTo(index + PAGE_ROWS),
    PageUp: () => moveTo(index - PAGE_ROWS),
    Home: () => moveTo(0),
    End: () => moveTo(rows.length),
    ArrowRight: () => (row.open === false ? setOpen(row.key, true) : row.open && moveTo(index + 1)),
    ArrowLeft: () => (row.open ? setOpen(row.key, false) : moveTo(parent())),
    Enter: () => frameRow(row),
    ' ': () => pickRow(rows, index, { shiftKey: false, ctrlKey: true, metaKey: false }),
  };
  const action = actions[event.key];
  if (!action) return;
  event.preventDefault();
  action();
}
