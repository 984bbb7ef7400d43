import { CircleAlert, Scale } from 'lucide-react';
import type { ComparePlan } from '../../sim/protocol/compare';
import { CommandButton } from '../commands/CommandButton';
import { Button } from '../ui/Button';
import { EmptyState } from '../ui/EmptyState';
import { Tooltip } from '../ui/Tooltip';
import { ChangedPlaces } from './ChangedPlaces';
import { changeMapCommand, pinCommand, revertToBaselineCommand, unpinCommand } from './commands';
import { choosePlan, compareNow, useCompare } from './compare-state';
import { Differences } from './Differences';
import './compare.css';

const PLAN_PARTS = {
  seeds: {
    label: 'Seeds',
    hint: 'How often each scene is run. More seeds tell a small change from luck',
    options: [4, 8, 16, 32],
    spell: (seeds: number) => `${seeds} seeds`,
  },
  seconds: {
    label: 'Run length',
    hint: 'The simulated time of each run, after the warm-up',
    options: [300, 900, 1800, 3600],
    spell: (seconds: number) => `${seconds / 60} min`,
  },
};

export function ComparePanel() {
  const isPinned = useCompare(({ baseline }) => baseline !== undefined);
  const isOutOfDate = useCompare(({ progress }) => progress !== undefined);
  const error = useCompare((state) => state.error);
  if (!isPinned) {
    return (
      <EmptyState
        icon={Scale}
        title="No baseline"
        action={<CommandButton command={pinCommand} text="Pin Baseline" variant="primary" />}
      >
        Pin the scene, then edit it to see what gets better or worse.
      </EmptyState>
    );
  }
  return (
    <div className="compare">
      <div className="compare-bar">
        <CommandButton command={pinCommand} text="Pin Again" tooltip="Make the scene as it is now the baseline" />
        <CommandButton
          command={revertToBaselineCommand}
          text="Revert to Baseline"
          tooltip="Take back every edit since, in one undo step"
        />
        <CommandButton command={changeMapCommand} />
        <CommandButton command={unpinCommand} />
        <Progress />
        <PlanSelect part="seeds" />
        <PlanSelect part="seconds" />
      </div>
      {error ? (
        <p className="compare-error" role="alert">
          <CircleAlert size={14} /> The comparison failed. {error} <Button onClick={compareNow}>Try Again</Button>
        </p>
      ) : (
        <div className="compare-results" aria-busy={isOutOfDate}>
          <Differences />
          <ChangedPlaces />
        </div>
      )}
    </div>
  );
}

function Progress() {
  const progress = useCompare((state) => state.progress);
  return (
    <span className="compare-progress">
      {progress !== undefined && <progress aria-label="Comparing" value={progress} />}
    </span>
  );
}

function PlanSelect({ part }: { part: keyof ComparePlan }) {
  const { label, hint, options, spell } = PLAN_PARTS[part];
  const chosen = useCompare(({ choice }) => choice[part]);
  const used = useCompare(({ comparison, progress }) => (progress === undefined ? comparison?.[part] : undefined));
  return (
    <Tooltip label={hint}>
      <select
        className="select"
        aria-label={label}
        value={chosen ?? 0}
        onChange={({ target }) => choosePlan({ [part]: Number(target.value) || undefined })}
      >
        <option value={0}>{used && !chosen ? `Auto: ${spell(used)}` : `Auto ${label.toLowerCase()}`}</option>
        {options.map((option) => (
          <option key={option} value={option}>
            {spell(option)}
          </option>
        ))}
      </select>
    </Tooltip>
  );
}
