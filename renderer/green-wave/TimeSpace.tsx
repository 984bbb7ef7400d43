import { useEffect, useLayoutEffect, useRef, useState, type KeyboardEvent, type RefObject } from 'react';
import type { SignalSite } from '../../app/edits/signal-sites';
import { cycleSeconds } from '../../app/signals/movements';
import { wrappedOffset } from '../../app/signals/progression';
import { select } from '../document/selection';
import { editSignals } from '../signals/actions';
import { useTimelineDrag } from '../signals/use-timeline-drag';
import { useSimulation } from '../simulation/client';
import { recordOf } from '../simulation/corridor';
import { formatNumber } from '../ui/format';
import { watchSize } from '../ui/watch-size';
import { depthOf, diagramOf } from './diagram';
import { AXIS_HEIGHT, paintDiagram } from './paint-diagram';
import type { Way } from './wave-state';

const LABEL_HEIGHT = 13;
const UNDO_LABEL = 'Move Signal Offset';

interface TimeSpaceProps {
  way: Way;
  direction: number;
  speed: number;
  span: number;
}

export function TimeSpace({ way, direction, speed, span }: TimeSpaceProps) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [{ width, height }, setSize] = useState({ width: 0, height: 0 });
  const [dragged, setDragged] = useState<number>();
  const isDownward = direction === 1;

  useLayoutEffect(() => watchSize(canvas.current!, setSize), []);

  // The run repaints the canvas alone, and leaves React out of it.
  useEffect(() => {
    const paint = () => {
      const [{ report }, record] = [useSimulation.getState(), recordOf(direction)];
      const run = report && record && { now: report.time, record };
      if (canvas.current && width > 0)
        paintDiagram(canvas.current, diagramOf(way, { span, run, dragged, speed, isDownward }), width, height);
    };
    paint();
    return useSimulation.subscribe(({ report }, before) => report !== before.report && paint());
  }, [way, direction, speed, span, dragged, isDownward, width, height]);

  const { length, signals } = way.corridor;
  const tops = signals.map(({ metres }) => depthOf({ length, isDownward }, metres) * (height - AXIS_HEIGHT));
  let labelled = Infinity;
  const rows = [];
  for (const [row, site] of way.sites.entries()) {
    const hasRoom = Math.abs(tops[row] - labelled) >= LABEL_HEIGHT;
    if (hasRoom) labelled = tops[row];
    const hold = (isHeld: boolean) => setDragged(isHeld ? row : undefined);
    const top = tops[row] + (isDownward ? 3 : -3);
    rows.push(<SignalRow key={site.ref.id} {...{ site, top, hasRoom, canvas, span, hold }} />);
  }
  return (
    <div className="time-space">
      <canvas ref={canvas} role="img" aria-label="Time–space diagram" />
      {rows}
    </div>
  );
}

interface SignalRowProps {
  site: SignalSite;
  top: number;
  /** For its name, which otherwise shows only under the pointer. */
  hasRoom: boolean;
  canvas: RefObject<HTMLElement | null>;
  span: number;
  hold: (isHeld: boolean) => void;
}

function SignalRow({ site, top, hasRoom, canvas, span, hold }: SignalRowProps) {
  const drag = useTimelineDrag(site, canvas, span, (held) => hold(held !== undefined));
  const { name, signal } = site;
  const offset = wrappedOffset(signal, signal.offset);
  const onKeyDown = (event: KeyboardEvent) => {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!by) return;
    event.preventDefault();
    event.stopPropagation();
    editSignals(UNDO_LABEL, [site], (draft) => (draft.offset = wrappedOffset(draft, offset + by)));
  };
  return (
    <div className="wave-row" style={{ top }} data-crowded={!hasRoom}>
      <button type="button" className="wave-name" title={`Select ${name}`} onClick={() => select([site.ref])}>
        <span className="truncated">{name}</span>
        <span className="muted">{signal.actuated ? 'on demand' : `${formatNumber(offset, 1)} s`}</span>
      </button>
      {!signal.actuated && (
        <div
          className="wave-band"
          role="slider"
          tabIndex={0}
          aria-label={`${name} offset`}
          aria-valuemin={0}
          aria-valuemax={cycleSeconds(signal)}
          aria-valuenow={offset}
          title="Drag to move the offset. Alt for tenths of a second."
          onKeyDown={onKeyDown}
          onPointerDown={(press) =>
            drag(press, UNDO_LABEL, (draft, seconds, isFine) => {
              draft.offset = wrappedOffset(draft, draft.offset + (isFine ? seconds : Math.round(2 * seconds) / 2));
            })
          }
        />
      )}
    </div>
  );
}
