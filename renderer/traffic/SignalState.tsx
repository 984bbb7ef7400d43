import { useSimulation } from '../simulation/client';
import { useSignalInterest } from '../simulation/interest';
import { formatCount } from '../ui/format';
import { signalReport, STAGE_NAMES } from './signal-report';

export function SignalState({ id }: { id: string }) {
  useSignalInterest(id);
  const live = useSimulation(({ report }) => signalReport(report, id));
  if (!live) return <span className="signal-state muted">Press Play to see it run</span>;
  return (
    <span className="signal-state" role="timer" aria-label="Signal state" data-stage={live.stage}>
      <i />
      <span className="truncated">
        <span className="signal-phase">Phase {live.phase + 1} · </span>
        {STAGE_NAMES[live.stage]}
      </span>
      <strong>{live.remaining === Infinity ? 'Held by a cue' : `${live.remaining.toFixed(1)} s`}</strong>
      <span className="signal-queue muted">{formatCount(live.queued)} queued</span>
    </span>
  );
}
