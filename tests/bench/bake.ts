import { DEFAULT_BAKE } from '../../app/bake/options';
import { generateGrid } from '../../app/generate/grid';
import { modelReader } from '../../main/models/read-model';
import { bake } from '../../sim/bake/bake';
import { withSettings } from '../support/scene-variants';
import type { Row } from './measure';

export async function benchBake(): Promise<Row[]> {
  const rows: Row[] = [];
  for (const [size, ambientVehicles, loop] of [
    [4, 200, false],
    [4, 200, true],
    [16, 3000, false],
  ] as const) {
    // prettier-ignore
    const scene = withSettings(generateGrid(size), { ambientVehicles });
    const before = process.cpuUsage();
    const { glb } = await bake(scene, { ...DEFAULT_BAKE, loop }, { readModel: modelReader({}) });
    const { user, system } = process.cpuUsage(before);
    const what = `Baking a minute of ${ambientVehicles} vehicles on ${size}×${size}${loop ? ', as a loop' : ''}`;
    rows.push(
      { what, value: (user + system) / 1e6, unit: 'CPU s', target: '' },
      { what: '  its file', value: glb.length / 1e6, unit: 'MB', target: size === 4 ? 'under 5' : '' },
    );
  }
  return rows;
}
