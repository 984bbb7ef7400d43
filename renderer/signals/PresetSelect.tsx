import type { SignalSite } from '../../app/edits/signal-sites';
import { SIGNAL_PRESETS, type SignalPreset } from '../../app/signals/presets';
import { Tooltip } from '../ui/Tooltip';
import { applyPreset, PRESET_NAMES } from './actions';

export function PresetSelect({ sites, name }: { sites: SignalSite[]; name: string }) {
  return (
    <Tooltip label="Replace the phases with a ready-made plan">
      <select
        className="select preset-select"
        aria-label={name}
        value=""
        onChange={({ target }) => applyPreset(sites, target.value as SignalPreset)}
      >
        <option value="" disabled>
          Preset…
        </option>
        {SIGNAL_PRESETS.map((preset) => (
          <option key={preset} value={preset}>
            {PRESET_NAMES[preset]}
          </option>
        ))}
      </select>
    </Tooltip>
  );
}
