import { ArrowDownRight, ArrowUpRight, Waves, ZoomIn, ZoomOut } from 'lucide-react';
import { headingOf, minus, modulo } from '../../app/maths/vectors';
import { LIMITS } from '../../app/scene/limits';
import { bandWidth, commonCycle } from '../../app/signals/bands';
import { corridorLines, type Corridor } from '../../app/signals/corridor';
import { CommandButton } from '../commands/CommandButton';
import type { Field } from '../inspector/fields/field';
import { Fields } from '../inspector/fields/Fields';
import { Button } from '../ui/Button';
import { formatNumber } from '../ui/format';
import { IconButton } from '../ui/IconButton';
import { pickCorridorCommand, setWaveCommand } from './commands';
import { spanOf } from './diagram';
import { useWave, type Way } from './wave-state';

const ZOOM_STEP = 1.5;
const BOUND = ['Southbound', 'Eastbound', 'Northbound', 'Westbound'];

/** Both are named from the way picked, so that those of a diagonal corridor are still opposites. */
function boundOf(corridor: Corridor, direction: number): string {
  const lines = corridorLines(corridor);
  return BOUND[
    modulo(Math.round(headingOf(minus(lines.at(-1)!.at(-1)!, lines[0][0])) / 90) + 2 * direction, BOUND.length)
  ];
}

const speedField = (speed: number): Field => ({
  label: 'Speed',
  fullLabel: 'Wave Speed',
  hint: 'The speed of the dashed guide and of the through band',
  control: { kind: 'number', bounds: LIMITS.speed, unit: 'speed' },
  values: [speed],
  write(scene, value) {
    useWave.setState({ speed: value as number });
    return scene;
  },
});

export function WaveHeader({ ways, direction, speed }: { ways: Way[]; direction: number; speed: number }) {
  const zoom = useWave((state) => state.zoom);
  const way = ways[direction];
  const cycle = commonCycle(way.passages.map(({ signal }) => signal));
  const zoomBy = (factor: number) => ({
    disabled: spanOf(way, zoom * factor) === spanOf(way, zoom),
    onClick: () => useWave.setState({ zoom: zoom * factor }),
  });
  return (
    <header>
      <CommandButton command={pickCorridorCommand} />
      {ways.map(({ passages }, at) => {
        const width = bandWidth(passages, speed);
        return (
          <Button
            key={at}
            variant="quiet"
            icon={at === 0 ? ArrowUpRight : ArrowDownRight}
            tooltip="Show this direction. The figure is its through band: the seconds of each cycle that meet every green."
            aria-pressed={at === direction}
            onClick={() => useWave.setState({ direction: at })}
          >
            {boundOf(ways[0].corridor, at)} {width !== undefined && <strong>{formatNumber(width, 1)} s</strong>}
          </Button>
        );
      })}
      <p className="muted truncated">{cycle === undefined ? 'No common cycle' : `Cycle ${cycle} s`}</p>
      <IconButton icon={ZoomOut} size={14} label="Show more time" {...zoomBy(1 / ZOOM_STEP)} />
      <IconButton icon={ZoomIn} size={14} label="Show less time" {...zoomBy(ZOOM_STEP)} />
      <Fields fields={[speedField(speed)]} />
      <Button
        variant="primary"
        icon={Waves}
        tooltip="Give these signals one fixed cycle, and offsets for this speed and direction"
        onClick={() => void setWaveCommand.run()}
      >
        Set Green Wave
      </Button>
    </header>
  );
}
