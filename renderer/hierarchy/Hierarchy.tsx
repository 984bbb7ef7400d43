import { Search, X } from 'lucide-react';
import { useMemo, useRef } from 'react';
import { PLACED_LISTS } from '../../app/edits/objects';
import { refKey } from '../../app/scene/lookup';
import { CommandMenu } from '../commands/CommandMenu';
import { useDocument } from '../document/document';
import { select, useSelection } from '../document/selection';
import { dropOn } from '../order/row-drag';
import { useTool } from '../tools/tool-state';
import { IconButton } from '../ui/IconButton';
import { useRowsInView } from '../ui/use-rows-in-view';
import { ROOT_KEY, TERRAIN_KEY, useHierarchy } from './hierarchy-state';
import { HierarchyRow, ROW_HEIGHT, rowElementId } from './HierarchyRow';
import { handleTreeKey, pickRow } from './navigation';
import { objectMenu } from './object-menu';
import { hierarchyRows } from './rows';
import './hierarchy.css';

const setSearch = (search: string) => useHierarchy.setState({ search });

export function Hierarchy() {
  // A drag moves things but lists nothing new, so the list rests until it ends.
  const scene = useDocument((state) => state.gesture?.scene ?? state.scene);
  const { search, open, cursor, renaming } = useHierarchy();
  const { objects, vehicle } = useSelection();
  const isSculpting = useTool(({ active }) => active === 'terrain');
  const rows = useMemo(() => hierarchyRows(scene, open, search, cursor), [scene, open, search, cursor]);
  const selected = useMemo(
    () =>
      new Set(
        objects.length === 0 && vehicle === undefined ? [isSculpting ? TERRAIN_KEY : ROOT_KEY] : objects.map(refKey),
      ),
    [objects, vehicle, isSculpting],
  );
  const cursorIndex = useMemo(() => rows.findIndex(({ key }) => key === cursor), [rows, cursor]);
  const tree = useRef<HTMLDivElement>(null);
  // Selecting or renaming the row at the cursor brings it back into view too.
  const wanted = useMemo(
    () => (cursorIndex >= 0 ? { index: cursorIndex, objects, renaming } : undefined),
    [cursorIndex, objects, renaming],
  );
  const inView = useRowsInView(tree, rows.length, ROW_HEIGHT, wanted);

  const enterResults = () => {
    const first = rows.findIndex(({ ref }) => ref);
    if (first >= 0) pickRow(rows, first, { shiftKey: false, ctrlKey: false, metaKey: false });
    tree.current?.focus();
  };

  return (
    <>
      <div className="search-box">
        <Search size={13} />
        <input
          className="text-field"
          type="text"
          role="searchbox"
          aria-label="Search the Hierarchy"
          placeholder="Search"
          spellCheck={false}
          value={search}
          onChange={({ target }) => setSearch(target.value)}
          onKeyDown={({ key }) => {
            if (key === 'Escape') setSearch('');
            if (key === 'Enter' || key === 'ArrowDown') enterResults();
          }}
        />
        {search && (
          <IconButton icon={X} size={13} label="Clear search" shortcut="Escape" onClick={() => setSearch('')} />
        )}
      </div>
      <CommandMenu groups={objectMenu}>
        <div
          {...dropOn(undefined)}
          ref={tree}
          className="tree"
          role="tree"
          tabIndex={0}
          aria-label="Objects"
          aria-multiselectable
          aria-activedescendant={cursorIndex >= 0 ? rowElementId(cursorIndex) : undefined}
          data-panel-focus
          onKeyDown={(event) => event.target === tree.current && handleTreeKey(rows, event)}
          onMouseDown={({ target, nativeEvent }) => {
            const onScrollbar = nativeEvent.offsetX >= tree.current!.clientWidth;
            if (target === tree.current && !onScrollbar) select([]);
          }}
        >
          <div className="tree-rows" role="presentation" style={{ height: rows.length * ROW_HEIGHT }}>
            {inView.map((index) => (
              <HierarchyRow
                key={rows[index].key}
                row={rows[index]}
                index={index}
                selected={selected.has(rows[index].key)}
                atCursor={index === cursorIndex}
                renaming={rows[index].key === renaming}
                onPick={(event) => pickRow(rows, index, event)}
                onRenamed={() => tree.current?.focus()}
              />
            ))}
          </div>
          {rows.length === 1 ? (
            <p className="tree-hint">Nothing is called “{search.trim()}”. Try fewer letters.</p>
          ) : (
            PLACED_LISTS.every((name) => scene[name].length === 0) && (
              <p className="tree-hint">
                Draw a road with <kbd>T</kbd> or a path with <kbd>P</kbd>, or place a complete crossing with{' '}
                <kbd>X</kbd>.
              </p>
            )
          )}
        </div>
      </CommandMenu>
    </>
  );
}
