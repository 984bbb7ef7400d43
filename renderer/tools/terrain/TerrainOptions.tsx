import { ArrowDownToLine, ArrowUpFromLine, Minus, Waves, type LucideIcon } from 'lucide-react';
import type { BrushKind } from '../../../app/edits/terrain-brush';
import { CommandButton } from '../../commands/CommandButton';
import { useDocument } from '../../document/document';
import { Button } from '../../ui/Button';
import { BrushSetting } from '../BrushSetting';
import { useTool } from '../tool-state';
import { BRUSH_CELLS, cellSizeOf, useBrush } from './brush-state';
import { importHeightmapCommand } from './commands';
import './terrain.css';

const KINDS: [BrushKind, name: string, LucideIcon, tooltip: string][] = [
  ['raise', 'Raise', ArrowUpFromLine, 'Raise the ground. Hold Shift to lower it.'],
  ['lower', 'Lower', ArrowDownToLine, 'Lower the ground. Hold Shift to raise it.'],
  ['smooth', 'Smooth', Waves, 'Even out bumps. Hold Shift to flatten.'],
  ['flatten', 'Flatten', Minus, 'Level the ground to the height where you press. Hold Shift to smooth.'],
];

export function TerrainOptions() {
  const isActive = useTool(({ active }) => active === 'terrain');
  const { kind: chosen, cells, strength } = useBrush();
  const cellSize = useDocument(({ scene }) => cellSizeOf(scene));
  if (!isActive) return null;
  return (
    <div className="tool-options" role="toolbar" aria-label="Terrain options">
      <div role="group" aria-label="Brush">
        {KINDS.map(([kind, name, icon, tooltip]) => (
          <Button
            key={kind}
            variant="quiet"
            icon={icon}
            tooltip={tooltip}
            aria-pressed={kind === chosen}
            onClick={() => useBrush.setState({ kind })}
          >
            {name}
          </Button>
        ))}
      </div>
      <BrushSetting
        name="Size"
        tooltip="The brush's width. Keys: [ and ]"
        text={`${Math.round(cells * cellSize)} m`}
        steps={BRUSH_CELLS.length}
        step={BRUSH_CELLS.indexOf(cells)}
        onStep={(step) => useBrush.setState({ cells: BRUSH_CELLS[step] })}
      />
      <BrushSetting
        name="Strength"
        tooltip="How much one pass changes the ground"
        text={`${Math.round(100 * strength)}%`}
        steps={20}
        step={Math.round(20 * strength) - 1}
        onStep={(step) => useBrush.setState({ strength: (step + 1) / 20 })}
      />
      <CommandButton command={importHeightmapCommand} />
    </div>
  );
}
