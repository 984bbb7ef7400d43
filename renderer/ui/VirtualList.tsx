import { useRef, type ReactNode } from 'react';
import { useRowsInView } from './use-rows-in-view';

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
  const inView = useRowsInView(scroller, items.length, ROW_HEIGHT);
  return (
    <div ref={scroller} className="virtual-list">
      {heading}
      <ul aria-label={label} style={{ height: items.length * ROW_HEIGHT }}>
        {inView.map((index) => (
          <li key={index} style={{ top: index * ROW_HEIGHT, height: ROW_HEIGHT }}>
            {children(items[index])}
          </li>
        ))}
      </ul>
    </div>
  );
}
