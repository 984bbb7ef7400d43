import { Mountain } from 'lucide-react';
import { LIMITS } from '../../app/scene/limits';
import type { Terrain } from '../../app/scene/types';
import { extentOfTerrain } from '../../app/terrain/tiles';
import { importHeightmapCommand, removeTerrainCommand } from '../tools/terrain/commands';
import { Button } from '../ui/Button';
import { formatCount, formatNumber } from '../ui/format';
import { InspectorHeader } from './InspectorHeader';
import { Readout, Section } from './Section';

export function TerrainInspector({ terrain }: { terrain: Terrain | undefined }) {
  return (
    <>
      <InspectorHeader icon={Mountain} title="Terrain" subtitle="The ground that roads follow" />
      <Section title="Height field">
        {terrain?.tiles.length ? (
          <Figures terrain={terrain} />
        ) : (
          <p className="inspector-note">
            The ground is flat. Drag in the Scene to shape it, or import a greyscale PNG.
          </p>
        )}
        <div className="inspector-actions">
          <Button
            icon={importHeightmapCommand.icon}
            tooltip="Make the terrain from a greyscale PNG"
            onClick={importHeightmapCommand.run}
          >
            Import PNG…
          </Button>
          {terrain && (
            <Button
              icon={removeTerrainCommand.icon}
              tooltip="Make the ground flat again; roads come down with it"
              onClick={removeTerrainCommand.run}
            >
              Remove
            </Button>
          )}
        </div>
      </Section>
    </>
  );
}

function Figures({ terrain }: { terrain: Terrain }) {
  const corners = extentOfTerrain(terrain);
  const [min, max] = [corners[0], corners.at(-1)!];
  return (
    <>
      <Readout label="Extent" hint="West to east and north to south. It grows wherever you brush.">
        {formatCount(max.x - min.x)} × {formatCount(max.z - min.z)} m
      </Readout>
      <Readout label="Heights" hint="The lowest and the highest ground">
        {formatNumber(min.y, 1)} to {formatNumber(max.y, 1)} m
      </Readout>
      <Readout label="Cell size" hint="The distance between stored heights">
        {formatNumber(terrain.cellSize, 2)} m
      </Readout>
      <Readout label="Tiles" hint="Squares of shaped ground, and the most that a scene may hold">
        {formatCount(terrain.tiles.length)} of {formatCount(LIMITS.terrainTiles)}
      </Readout>
    </>
  );
}
