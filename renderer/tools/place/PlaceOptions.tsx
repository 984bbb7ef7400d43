import { Users } from 'lucide-react';
import { DENSITIES, type Density } from '../../../app/places/designs';
import { USES } from '../../../app/scene/schema-buildings';
import { CommandButton } from '../../commands/CommandButton';
import { useDocument } from '../../document/document';
import { tuneTownCommand } from '../../inspector/settings-tab';
import { Button } from '../../ui/Button';
import { countOf } from '../../ui/format';
import { BrushSetting } from '../BrushSetting';
import { useTool } from '../tool-state';
import { guessUsesCommand } from './commands';
import { BRUSH_WIDTHS, USE_WORDS, usePlaceOptions } from './options';

const DENSITY_WORDS: Record<Density, [name: string, tooltip: string]> = {
  low: ['Low', 'Low density: houses, workshops, corner shops and small parks'],
  medium: ['Medium', 'Medium density: flats, offices, stores and large parks'],
  high: ['High', 'High density: towers, malls and halls'],
};

export function PlaceOptions() {
  const isActive = useTool(({ active }) => active === 'place');
  const { use: chosen, density, width } = usePlaceOptions();
  const citizens = useDocument(({ scene }) => scene.settings.city.citizens);
  if (!isActive) return null;
  return (
    <div className="tool-options place-options" role="toolbar" aria-label="Place options">
      <div role="group" aria-label="Use">
        {USES.map((use) => (
          <Button
            key={use}
            variant="quiet"
            icon={USE_WORDS[use].icon}
            tooltip={`Build ${USE_WORDS[use].noun}s`}
            aria-pressed={use === chosen}
            onClick={() => usePlaceOptions.setState({ use })}
          >
            {USE_WORDS[use].name}
          </Button>
        ))}
      </div>
      <div role="group" aria-label="Density">
        {DENSITIES.map((each) => (
          <Button
            key={each}
            variant="quiet"
            tooltip={DENSITY_WORDS[each][1]}
            aria-pressed={each === density}
            onClick={() => usePlaceOptions.setState({ density: each })}
          >
            {DENSITY_WORDS[each][0]}
          </Button>
        ))}
      </div>
      <BrushSetting
        name="Size"
        tooltip="The brush's width"
        text={`${width} m`}
        steps={BRUSH_WIDTHS.length}
        step={BRUSH_WIDTHS.indexOf(width)}
        onStep={(step) => usePlaceOptions.setState({ width: BRUSH_WIDTHS[step] })}
      />
      <div role="group" aria-label="Town">
        <CommandButton command={guessUsesCommand} />
        <CommandButton command={tuneTownCommand} icon={Users} text={countOf(citizens, 'citizen')} variant="quiet" />
      </div>
    </div>
  );
}
