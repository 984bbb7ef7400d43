import { useState } from 'react';
import { clampedTo } from '../../../app/edits/storable';
import { withTerrain } from '../../../app/edits/terrain-follow';
import { cellSizeFor, terrainFromHeightmap, type Placement } from '../../../app/edits/terrain-import';
import { LIMITS, type Bounds } from '../../../app/scene/limits';
import type { Heightmap } from '../../../app/terrain/read-heightmap';
import { extentOfTerrain } from '../../../app/terrain/tiles';
import { currentScene } from '../../document/document';
import { formatNumber } from '../../ui/format';
import { FormDialog } from '../../ui/FormDialog';
import { framePoints } from '../../viewport/camera/camera-state';
import { commit } from '../commit';
import { useHeightmap } from './heightmap-file';
import './terrain.css';

const PREVIEW_PIXELS = 160;
const CENTRE = { min: -50_000, max: 50_000 };
const FIELDS: [key: keyof Placement, label: string, bounds: Bounds][] = [
  ['size', 'Longer side', LIMITS.heightmapSize],
  ['low', 'Height of black', LIMITS.groundHeight],
  ['high', 'Height of white', LIMITS.groundHeight],
  ['x', 'Centre X', CENTRE],
  ['z', 'Centre Z', CENTRE],
];

const close = (): void => useHeightmap.setState({ chosen: undefined });

export function HeightmapDialog() {
  const chosen = useHeightmap((state) => state.chosen);
  return chosen && <PlacementForm {...chosen} />;
}

function PlacementForm({ name, map }: { name: string; map: Heightmap }) {
  const [placement, setPlacement] = useState<Placement>({ size: 1000, low: 0, high: 60, x: 0, z: 0 });

  function submit() {
    const terrain = terrainFromHeightmap(map, placement);
    if (commit('Import Heightmap', withTerrain(currentScene(), terrain))) framePoints(extentOfTerrain(terrain));
  }

  return (
    <FormDialog
      title="Terrain from Heightmap"
      width={460}
      className="heightmap-form"
      action={currentScene().terrain ? 'Replace Terrain' : 'Import'}
      onClose={close}
      onSubmit={submit}
    >
      <canvas role="img" aria-label={name} ref={(canvas) => void (canvas && paintPreview(canvas, map))} />
      <div>
        {FIELDS.map(([key, label, bounds]) => (
          <label key={key}>
            <span>{label}</span>
            <input
              className="text-field"
              type="number"
              step="any"
              required
              {...bounds}
              defaultValue={placement[key]}
              onChange={({ target }) =>
                setPlacement({ ...placement, [key]: clampedTo(target.valueAsNumber || 0, bounds) })
              }
            />
            <span className="muted">m</span>
          </label>
        ))}
      </div>
      <p className="muted">
        {name} is {map.width} × {map.height} pixels, and its top is north. The terrain will have a height every{' '}
        {formatNumber(cellSizeFor(map, placement.size), 2)} m.
      </p>
    </FormDialog>
  );
}

function paintPreview(canvas: HTMLCanvasElement, { width, height, levels }: Heightmap): void {
  const stride = Math.max(width, height) / PREVIEW_PIXELS;
  const image = new ImageData(Math.ceil(width / stride), Math.ceil(height / stride));
  for (let at = 0; at < image.width * image.height; at++) {
    const [x, y] = [at % image.width, Math.floor(at / image.width)].map((pixel) => Math.floor(pixel * stride));
    image.data.fill(255 * levels[y * width + x], 4 * at, 4 * at + 3)[4 * at + 3] = 255;
  }
  Object.assign(canvas, { width: image.width, height: image.height }).getContext('2d')!.putImageData(image, 0, 0);
}
