import type { Signal } from '../../app/scene/types';
import { cycleSeconds } from '../../app/signals/movements';
import type { SignalReport } from '../../sim/protocol/frame';
import { useSimulation } from '../simulation/client';
import { useSignalInterest } from '../simulation/interest';
import { formatNumber } from '../ui/format';
import { secondsIntoCycle, signalReport, STAGE_NAMES, STAGES } from './signal-report';
import './signals.css';

/** One cycle from left to right, with a playhead while traffic runs. */
export function CycleBar({ id, signal }: { id: string; signal: Signal }) {
  useSignalInterest(id);
  const live = useSimulation(({ report }) => signalReport(report, id));
  const elapsed = secondsIntoCycle(signal, live);
  return (
    <div className="cycle-bar" role="img" aria-label="Signal cycle">
      <StageBar signal={signal} live={live} label={(phase) => phase + 1} />
      {elapsed !== undefined && <i className="playhead" style={{ left: percent(elapsed, signal) }} />}
    </div>
  );
}

const percent = (seconds: number, signal: Signal) => `${(100 * seconds) / cycleSeconds(signal)}%`;

interface StageBarProps {
  signal: Signal;
  /** Dims all the other stages. */
  live?: Pick<SignalReport, 'phase' | 'stage'>;
  /** What is written on a phase's green. */
  label: (phase: number) => string | number;
}

export function StageBar({ signal, live, label }: StageBarProps) {
  const stretches = signal.phases.flatMap((times, phase) =>
    STAGES.map((stage) => ({ phase, stage, seconds: times[stage] })),
  );
  const now = stretches.findIndex(({ phase, stage }) => phase === live?.phase && stage === live.stage);
  return (
    <div>
      {stretches.map(({ phase, stage, seconds }, index) => (
        <span
          key={index}
          data-stage={stage}
          data-now={now < 0 || index === now}
          style={{ width: percent(seconds, signal) }}
          title={`Phase ${phase + 1}: ${STAGE_NAMES[stage]} ${formatNumber(seconds, 1)} s`}
        >
          {stage === 'green' && label(phase)}
        </span>
      ))}
    </div>
  );
}
