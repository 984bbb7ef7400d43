import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createScene } from '../../app/scene/complete';
import { writeScene } from '../../app/scene/write';
import { temporaryFolder, type Editor } from '../../tests/e2e/support/editor';

const at = (x: number, z: number) => ({ x, y: 0, z });
const PLACES = { w: at(-90, 20), a: at(-25, 20), b: at(40, 20), e: at(90, 20), c: at(-25, -35), d: at(40, -35) };
const scene = join(temporaryFolder(), 'Getaway.scene.json');

writeFileSync(
  scene,
  writeScene(
    createScene({
      settings: { warmUp: 40 },
      nodes: Object.entries(PLACES).map(([id, position]) => ({ id, position })),
      roads: Object.entries({
        wa: 'West Street',
        ab: 'High Street',
        be: 'East Street',
        ac: 'Mill Lane',
        cd: 'Back Lane',
        db: 'Dock Lane',
      }).map(([id, name]) => ({ id, name, from: id[0], to: id[1] })),
      paths: [
        {
          id: 'toll',
          name: 'Toll Road',
          waypoints: [at(-90, 50), { ...at(-40, 50), speed: 5 }, { ...at(20, 50), wait: 4, speed: 14 }, at(90, 50)],
        },
      ],
      spawners: ['w', 'e', 'toll'].map((on) => ({ id: `from-${on}`, on, interval: { min: 6, max: 9 } })),
      heroes: [
        {
          id: 'getaway',
          name: 'Getaway Truck',
          position: at(-62, 22),
          route: [at(8, -33), at(80, 22)],
          start: 60,
          driver: 'aggressive',
        },
      ],
    }),
  ),
);

export const launch = { scene };

export async function stage(editor: Editor): Promise<void> {
  await editor.page.getByRole('treeitem', { name: 'Getaway Truck', exact: true }).click();
  await editor.menu('Play', 'Play');
}
