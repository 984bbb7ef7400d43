import { CarFront, CircleAlert, Clock, PersonStanding } from 'lucide-react';
import type { Report } from '../../sim/protocol/frame';
import { BakeProgress } from '../bake/BakeProgress';
import { CommandButton } from '../commands/CommandButton';
import { revertCommand } from '../commands/play-commands';
import { showPanel } from '../layout/dock';
import { useSimulation } from '../simulation/client';
import { useTool } from '../tools/tool-state';
import { hintOf } from '../tools/wording';
import { TownClock } from '../town/TownClock';
import { Button } from '../ui/Button';
import { countOf, formatClock, formatCount } from '../ui/format';
import { Tooltip } from '../ui/Tooltip';
import { VariantStatus } from '../variants/VariantNotices';
import { useCameraMode } from '../viewport/camera/rig';
import { Busy } from './Busy';
import './status.css';

const FLYING_HINT = hintOf('W A S D to fly', 'Q and E sink and rise', 'Shift hurries');
const SEAT_HINTS = {
  player: hintOf('Drag to look round', 'W A S D move the player', 'Shift hurries', 'Esc goes back'),
  vehicle: hintOf('Drag to look round', 'Esc goes back'),
};

export function StatusBar() {
  const hint = useTool((state) => state.hint);
  const flying = useCameraMode((camera) => camera.flying);
  const seat = useCameraMode((camera) => camera.seat);
  const state = useSimulation((simulation) => simulation.state);
  return (
    <footer className="status-bar" aria-label="Status bar">
      <span className="status-hint truncated">{seat ? SEAT_HINTS[seat.kind] : flying ? FLYING_HINT : hint}</span>
      <BakeProgress />
      <Busy />
      <VariantStatus />
      {state !== 'stopped' && (
        <span className="status-play">
          {state === 'paused' ? 'Paused' : 'Playing'}: edits are kept
          <CommandButton
            command={revertCommand}
            text="Revert"
            tooltip="Revert the edits made during this Play"
            variant="quiet"
          />
        </span>
      )}
      <ProblemCount />
      <TownClock />
      <RunFigures />
    </footer>
  );
}

function ProblemCount() {
  const problems = useSimulation((state) => state.problems);
  if (problems.length === 0) return null;
  const worst = problems.some(({ severity }) => severity === 'error') ? 'error' : 'warning';
  return (
    <Button
      className={`status-${worst}`}
      variant="quiet"
      icon={CircleAlert}
      tooltip="Show Problems"
      onClick={() => showPanel('problems')}
    >
      {countOf(problems.length, 'problem')}
    </Button>
  );
}

/** Changes ten times a second, without the tooltip round it being drawn again. */
function Live({ text }: { text: (report: Report | undefined) => string }) {
  return useSimulation(({ report }) => text(report));
}

function RunFigures() {
  const hasWalkers = useSimulation(({ report }) => Boolean(report?.walkers));
  const removed = useSimulation(({ report }) => report?.totals.removed ?? 0);
  const warmUp = useSimulation((state) => state.warmUpProgress);
  if (warmUp !== undefined) {
    return (
      <label className="status-figure">
        Warming up <progress value={warmUp} />
      </label>
    );
  }
  return (
    <>
      <Tooltip label="Simulated time" side="top">
        <span className="status-figure" role="timer" aria-label="Simulated time">
          <Clock size={12} /> <Live text={(report) => formatClock(report?.time ?? 0)} />
        </span>
      </Tooltip>
      <Tooltip label="Vehicles on the road now" side="top">
        <span className="status-figure">
          <CarFront size={12} /> <Live text={(report) => countOf(report?.totals.active ?? 0, 'vehicle')} />
        </span>
      </Tooltip>
      {hasWalkers && (
        <Tooltip label="People on foot now" side="top">
          <span className="status-figure">
            <PersonStanding size={12} /> <Live text={(report) => countOf(report?.walkers ?? 0, 'pedestrian')} />
          </span>
        </Tooltip>
      )}
      {removed > 0 ? (
        <Button
          className="status-warning"
          variant="quiet"
          tooltip="Show where and why"
          onClick={() => showPanel('traffic')}
        >
          {formatCount(removed)} removed
        </Button>
      ) : (
        <Tooltip label="Vehicles taken off the road before they could arrive" side="top">
          <span className="status-figure">0 removed</span>
        </Tooltip>
      )}
    </>
  );
}
