import { ChevronRight } from 'lucide-react';
import { useState, type MouseEvent } from 'react';
import { FLAGS, isPlaced, NAME_LENGTH, renameObject } from '../../app/edits/objects';
import { toggleFlag } from '../commands/edit-commands';
import { currentScene, edit } from '../document/document';
import { useSelection } from '../document/selection';
import { dragFrom, dropOn, useRowDrag } from '../order/row-drag';
import { formatCount } from '../ui/format';
import { NameField } from '../ui/NameField';
import { RowMark } from '../variants/VariantNotices';
import { FlagButton } from './FlagButton';
import { setOpen, useHierarchy } from './hierarchy-state';
import { iconOf } from './kinds';
import { frameRow } from './navigation';
import type { Row } from './rows';

export const ROW_HEIGHT = 22;

interface RowProps {
  row: Row;
  index: number;
  selected: boolean;
  atCursor: boolean;
  renaming: boolean;
  onPick: (event: MouseEvent) => void;
  onRenamed: () => void;
}

export const rowElementId = (index: number): string => `hierarchy-row-${index}`;

const stopPropagation = (event: MouseEvent) => event.stopPropagation();

export function HierarchyRow({ row, index, selected, atCursor, renaming, onPick, onRenamed }: RowProps) {
  const { key, depth, label, open, ref } = row;
  const Icon = ref ? iconOf(currentScene(), ref) : row.icon;
  const takesDrop = useRowDrag(({ over }) => over === key);
  // Its buttons are most of the cost of a row, so they are made only when they would be seen.
  const [wasHovered, setWasHovered] = useState(false);
  const hasButtons = (wasHovered || row.hidden || row.locked) && !renaming;
  const toggle = (event: MouseEvent) => {
    event.stopPropagation();
    setOpen(key, !open);
  };
  return (
    <div
      {...(!renaming && dragFrom(ref))}
      {...dropOn(ref)}
      id={rowElementId(index)}
      role="treeitem"
      className="tree-row"
      aria-label={label}
      aria-level={depth + 1}
      aria-selected={selected}
      aria-expanded={open}
      data-cursor={atCursor}
      data-drop={takesDrop}
      data-hidden={row.hidden}
      style={{ top: index * ROW_HEIGHT, height: ROW_HEIGHT, paddingLeft: 8 + Math.max(0, depth - 1) * 12 }}
      onPointerEnter={() => setWasHovered(true)}
      onClick={row.list ? toggle : onPick}
      onContextMenu={(event) => selected || onPick(event)}
      onDoubleClick={() => row.list ?? frameRow(row)}
    >
      {depth > 0 && (
        <span className="tree-twist" onClick={open === undefined ? undefined : toggle} onDoubleClick={stopPropagation}>
          {open !== undefined && <ChevronRight size={12} />}
        </span>
      )}
      {Icon && <Icon size={14} className="tree-icon" />}
      {renaming && ref ? (
        <span className="tree-label" onClick={stopPropagation} onDoubleClick={stopPropagation}>
          <NameField
            label="New name"
            autoFocus
            value={label}
            maxLength={NAME_LENGTH}
            onRename={(name) => edit('Rename', (scene) => renameObject(scene, ref, name))}
            onBlur={() => useHierarchy.setState({ renaming: undefined })}
            onDone={onRenamed}
          />
        </span>
      ) : (
        <span className="tree-label truncated" title={label}>
          {label}
        </span>
      )}
      <RowMark rowKey={key} />
      {row.count !== undefined && <span className="tree-count">{formatCount(row.count)}</span>}
      {ref && isPlaced(ref) && hasButtons && (
        <span className="tree-flags" onClick={stopPropagation} onDoubleClick={stopPropagation}>
          {FLAGS.map((flag) => (
            <FlagButton
              key={flag}
              flag={flag}
              on={row[flag]}
              tabIndex={-1}
              onClick={() => toggleFlag(selected ? useSelection.getState().objects : [ref], flag)}
            />
          ))}
        </span>
      )}
    </div>
  );
}
