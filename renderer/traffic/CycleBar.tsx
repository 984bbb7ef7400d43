import type { Signal } from '../../app/scene/types';
import { cycleSeconds } from '../../app/signals/movements';
import { useSimulation } from '../simulation/client';
import { useSignalInterest } from '../simulation/interest';
import { formatNumber } from '../ui/format';
import { secondsIntoCycle, signalReport, STAGE_NAMES, STAGES } from './signal-report';
import './signals.css';

/** One cycle from left to right, with a playhead while traffic runs. */
export function CycleBar({ id, signal }: { id: string; signal: Signal }) {
  useSignalInterest(id);
  const live = useSimulation(({ report }) => signalReport(report, id));
  const stretches = signal.phases.flatMap((times, phase) =>
    STAGES.map((stage) => ({ phase, stage, seconds: times[stage] })),
  );
  const now = stretches.findIndex(({ phase, stage }) => phase === live?.phase && stage === live.stage);
  const elapsed = secondsIntoCycle(signal, live);
  const percent = (seconds: number) => `${(100 * seconds) / cycleSeconds(signal)}%`;
  return (
    <div className="cycle-bar" role="img" aria-label="Signal cycle">
      <div>
        {stretches.map(({ phase, stage, seconds }, index) => (
          <span
            key={index}
            data-stage={stage}
            data-now={now < 0 || index === now}
            style={{ width: percent(seconds) }}
            title={`Phase ${phase + 1}: ${STAGE_NAMES[stage]} ${formatNumber(seconds, 1)} s`}
          >
            {stage === 'green' && phase + 1}
          </span>
        ))}
      </div>
      {elapsed !== undefined && <i className="playhead" style={{ left: percent(elapsed) }} />}
    </div>
  );
}
