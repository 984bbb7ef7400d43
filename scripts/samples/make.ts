// Writes assets/samples. Run with `npm run samples`.
import { writeFile } from 'node:fs/promises';
import { addCompleteCrossing } from '../../app/edits/crossings-complete';
import { createScene } from '../../app/scene/complete';
import { writeScene } from '../../app/scene/write';
import { boulevardBackdrop, boulevardScene } from './boulevard';
import { bridgeJamScene } from './bridge-jam';
import { bridgeJamBackdrop } from './bridge-jam-backdrop';
import { downtownScene } from './downtown';
import { downtownBackdrop } from './downtown-backdrop';
import { glbOf } from './glb';
import { interchangeScene } from './interchange';
import { interchangeBackdrop } from './interchange-backdrop';
import { livingTownScene } from './living-town';
import { livingTownBackdrop } from './living-town-backdrop';
import { restartRandom } from './props';
import { townScene } from './town';
import { townBackdrop } from './town-backdrop';

const save = (name: string, contents: string | Uint8Array) =>
  writeFile(new URL(`../../assets/samples/${name}`, import.meta.url), contents);

const site = { position: { x: 0, y: 0, z: 0 }, heading: 0, land: <Point>(point: Point) => point };
await save('crossroads.scene.json', writeScene(addCompleteCrossing(createScene(), site).scene));

for (const [name, sceneOf, backdropOf] of [
  ['downtown', downtownScene, downtownBackdrop],
  ['town', townScene, townBackdrop],
  ['interchange', interchangeScene, interchangeBackdrop],
  ['living-town', livingTownScene, livingTownBackdrop],
  ['boulevard', boulevardScene, boulevardBackdrop],
  ['bridge-jam', bridgeJamScene, bridgeJamBackdrop],
] as const) {
  const scene = sceneOf(`${name}.glb`);
  restartRandom();
  await save(`${name}.scene.json`, writeScene(scene));
  await save(`${name}.glb`, await glbOf(backdropOf(scene)));
}
