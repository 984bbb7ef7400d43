import type { OverlayKind } from '../../../sim/protocol/readings';
import { usePreferences } from '../../preferences/preferences';
import { useSimulation } from '../../simulation/client';
import { useInterest } from '../../simulation/interest';
import { formatCount } from '../../ui/format';
import { IconButton } from '../../ui/IconButton';
import { Tooltip } from '../../ui/Tooltip';
import { NEXT_OVERLAY_KEY, OVERLAY_ICONS, OVERLAY_KINDS, toggleOverlay } from './commands';
import { OVERLAYS, scaleOf } from './scales';
import './overlays.css';

export function OverlaySwitch() {
  const shown = useInterest(({ overlay }) => overlay);
  return (
    <div className="overlay-switch">
      {shown && <Legend kind={shown} />}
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
      </div>
    </div>
  );
}

function Legend({ kind }: { kind: OverlayKind }) {
  const { title, hint } = OVERLAYS[kind];
  const speedUnit = usePreferences((preferences) => preferences.speedUnit);
  const { unit, stops, colours } = scaleOf(kind, speedUnit);
  const note = useSimulation(({ state, report }) => {
    if (state === 'stopped') return 'Press Play to measure the traffic.';
    if (kind === 'removals') return report?.totals.removed ? undefined : 'No vehicle has been removed.';
    return report?.totals.spawned === 0 ? 'No vehicle has set out yet.' : undefined;
  });
  return (
    <Tooltip label={hint} side="right">
      <figure className="overlay-legend" aria-label={`${title} legend`}>
        <figcaption>
          <strong>{title}</strong> <span className="muted">{unit}</span>
        </figcaption>
        <i style={{ background: `linear-gradient(to right, ${colours.join()})` }} />
        <ol>
          {stops.map((stop, at) => (
            <li key={stop}>
              {formatCount(stop)}
              {at === stops.length - 1 && '+'}
            </li>
          ))}
        </ol>
        {note && <p role="note">{note}</p>}
      </figure>
    </Tooltip>
  );
}
