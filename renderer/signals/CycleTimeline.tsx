// One cycle from left to right: a ruler, a bar for each phase and, under them, what each arm's light shows.
import { useRef, useState, type CSSProperties } from 'react';
import type { SignalSite } from '../../app/edits/signal-sites';
import { cycleSeconds } from '../../app/signals/movements';
import { useSimulation } from '../simulation/client';
import { useSignalInterest } from '../simulation/interest';
import { secondsIntoCycle, signalReport } from '../traffic/signal-report';
import { formatNumber } from '../ui/format';
import { ArmRows } from './ArmRows';
import { PhaseBar } from './PhaseBar';
import { useTimelineDrag } from './use-timeline-drag';
import { WalkRowNames, WalkRows } from './WalkRows';
import './timeline.css';

/** Room to drag the last phase longer. */
const SPAN_IN_CYCLES = 1.12;
const MOST_TICKS = 16;
const TICK_SECONDS = [1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 1800, 3600];

export function CycleTimeline({ site, chosen }: { site: SignalSite; chosen: number }) {
  const cycle = cycleSeconds(site.signal);
  // The scale rests during a drag, so that the edge stays under the cursor.
  const [heldSpan, holdSpan] = useState<number>();
  const span = heldSpan ?? Math.ceil((cycle * SPAN_IN_CYCLES) / 5) * 5;
  const track = useRef<HTMLDivElement>(null);
  const drag = useTimelineDrag(site, track, span, holdSpan);
  const tick = TICK_SECONDS.find((seconds) => span / seconds <= MOST_TICKS) ?? Math.ceil(span / MOST_TICKS);
  return (
    <div
      className="timeline"
      style={{ '--span': span, '--arms': site.approaches.length + site.crosswalks.length } as CSSProperties}
    >
      <div className="timeline-names">
        <span />
        <strong title="The whole cycle">{formatNumber(cycle, 1)} s</strong>
        {site.approaches.map(({ id, name, letters }) => (
          <span key={id} title={`Traffic from the ${name}`}>
            {letters}
          </span>
        ))}
        <WalkRowNames site={site} />
      </div>
      <div ref={track} className="timeline-track">
        <div className="timeline-ruler" aria-hidden>
          {Array.from({ length: Math.ceil(span / tick) }, (_, index) => (
            <span key={index} style={{ '--seconds': tick } as CSSProperties}>
              {index * tick} s
            </span>
          ))}
        </div>
        <div className="timeline-phases" role="group" aria-label="Phases">
          {site.signal.phases.map((_, index) => (
            <PhaseBar key={index} site={site} index={index} isChosen={index === chosen} span={span} drag={drag} />
          ))}
        </div>
        <ArmRows site={site} chosen={chosen} />
        <WalkRows site={site} chosen={chosen} />
        <Playhead site={site} span={span} />
      </div>
    </div>
  );
}

function Playhead({ site, span }: { site: SignalSite; span: number }) {
  useSignalInterest(site.ref.id);
  const seconds = useSimulation(({ report }) => secondsIntoCycle(site.signal, signalReport(report, site.ref.id)));
  if (seconds === undefined) return null;
  return <i className="playhead" role="img" aria-label="Playhead" style={{ left: `${(100 * seconds) / span}%` }} />;
}
