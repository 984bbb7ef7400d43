import { ChevronDown, ChevronUp, Redo, Slash, Spline, type LucideIcon } from 'lucide-react';
import type { MouseEvent } from 'react';
import { useDocument } from '../../document/document';
import { Button } from '../../ui/Button';
import { IconButton } from '../../ui/IconButton';
import { Tooltip } from '../../ui/Tooltip';
import { useTool } from '../tool-state';
import { heightWords } from '../wording';
import { chosenType, MODES, stepHeight, useRoadOptions, type RoadMode } from './options';

const MODE_BUTTONS: Record<RoadMode, [name: string, LucideIcon, tooltip: string]> = {
  straight: ['Straight', Slash, 'Click the start and the end'],
  curved: ['Curved', Spline, 'Click the start, the bend and the end'],
  continue: ['Continue', Redo, 'Carry a road on in a smooth arc, or leave one as a ramp'],
};

/** A click leaves the keyboard with the viewport. */
const keepFocus = (event: MouseEvent) => event.preventDefault();

export function RoadOptions() {
  const active = useTool((state) => state.active);
  const roadTypes = useDocument(({ scene }) => scene.roadTypes);
  const { mode: chosen, elevation } = useRoadOptions();
  if (active !== 'road' && active !== 'roundabout') return null;
  return (
    <div className="tool-options" role="toolbar" aria-label="Road options">
      {active === 'road' && (
        <>
          <Tooltip label="The type of the next road">
            <select
              className="select"
              aria-label="Road type"
              value={chosenType({ roadTypes })}
              onChange={({ target }) => useRoadOptions.setState({ type: target.value })}
            >
              {roadTypes.map(({ id, name }) => (
                <option key={id} value={id}>
                  {name}
                </option>
              ))}
            </select>
          </Tooltip>
          <div role="group" aria-label="Mode">
            {MODES.map((mode) => {
              const [name, icon, tooltip] = MODE_BUTTONS[mode];
              const choose = () => useRoadOptions.setState({ mode });
              return (
                <Button
                  key={mode}
                  variant="quiet"
                  icon={icon}
                  tooltip={tooltip}
                  shortcut="KeyM"
                  aria-pressed={mode === chosen}
                  onMouseDown={keepFocus}
                  onClick={choose}
                >
                  {name}
                </Button>
              );
            })}
          </div>
        </>
      )}
      <div role="group" aria-label="Height">
        <IconButton
          icon={ChevronDown}
          label="Lower"
          shortcut="PageDown"
          onMouseDown={keepFocus}
          onClick={() => stepHeight(-1)}
        />
        <output>{heightWords(elevation)}</output>
        <IconButton
          icon={ChevronUp}
          label="Raise"
          shortcut="PageUp"
          onMouseDown={keepFocus}
          onClick={() => stepHeight(1)}
        />
      </div>
    </div>
  );
}
