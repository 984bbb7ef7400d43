import type { OverlayKind } from '../../../sim/protocol/readings';
import { CommandButton } from '../../commands/CommandButton';
import { ChangeLegend } from '../../compare/ChangeOverlay';
import { usePreferences } from '../../preferences/preferences';
import { useSimulation } from '../../simulation/client';
import { useInterest } from '../../simulation/interest';
import { formatCount } from '../../ui/format';
import { IconButton } from '../../ui/IconButton';
import { worstJamCommand } from '../../why/jams';
import { NEXT_OVERLAY_KEY, OVERLAY_ICONS, OVERLAY_KINDS, toggleOverlay } from './commands';
import { Legend } from './Legend';
import { OVERLAYS, scaleOf } from './scales';
import './overlays.css';

export function OverlaySwitch() {
  const shown = useInterest(({ overlay }) => overlay);
  return (
    <div className="overlay-switch">
      {shown && <MeasureLegend kind={shown} />}
      <ChangeLegend />
      <div role="group" aria-label="Overlays">
        {OVERLAY_KINDS.map((kind) => (
          <IconButton
            key={kind}
            icon={OVERLAY_ICONS[kind]}
            label={`${OVERLAYS[kind].title} overlay`}
            shortcut={NEXT_OVERLAY_KEY}
            pressed={kind === shown}
            onMouseDown={(event) => event.preventDefault()}
            onClick={() => toggleOverlay(kind)}
          />
        ))}
        {shown === 'congestion' && <CommandButton command={worstJamCommand} text="Worst Jam" variant="quiet" />}
      </div>
    </div>
  );
}

function MeasureLegend({ kind }: { kind: OverlayKind }) {
  const { title, hint } = OVERLAYS[kind];
  const speedUnit = usePreferences((preferences) => preferences.speedUnit);
  const { unit, stops, colours } = scaleOf(kind, speedUnit);
  const note = useSimulation(({ state, report }) => {
    if (state === 'stopped') return 'Press Play to measure the traffic.';
    if (kind === 'removals') return report?.totals.removed ? undefined : 'No vehicle has been removed.';
    return report?.totals.spawned === 0 ? 'No vehicle has set out yet.' : undefined;
  });
  const labels = stops.map((stop, at) => formatCount(stop) + (at === stops.length - 1 ? '+' : ''));
  return <Legend title={title} unit={unit} hint={hint} colours={colours} labels={labels} note={note} />;
}
