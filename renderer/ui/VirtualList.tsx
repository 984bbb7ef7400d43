import { useVirtualizer } from '@tanstack/react-virtual';
import { useRef, type ReactNode } from 'react';

const ROW_HEIGHT = 24;

interface VirtualListProps<Item> {
  label: string;
  items: readonly Item[];
  /** Stays in view above the rows. */
  heading?: ReactNode;
  children: (item: Item) => ReactNode;
}

/** A list of one-line rows that draws only those in view. */
export function VirtualList<Item>({ label, items, heading, children }: VirtualListProps<Item>) {
  const scroller = useRef<HTMLDivElement>(null);
  const list = useVirtualizer({
    count: items.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => ROW_HEIGHT,
    overscan: 4,
  });
  return (
    <div ref={scroller} className="virtual-list">
      {heading}
      <ul aria-label={label} style={{ height: list.getTotalSize() }}>
        {list.getVirtualItems().map(({ index, start }) => (
          <li key={index} style={{ top: start, height: ROW_HEIGHT }}>
            {children(items[index])}
          </li>
        ))}
      </ul>
    </div>
  );
}
