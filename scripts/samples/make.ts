// Writes assets/samples. Run with `npm run samples`.
import { writeFile } from 'node:fs/promises';
import { addCompleteCrossing } from '../../app/edits/crossings-complete';
import { createScene } from '../../app/scene/complete';
import { writeScene } from '../../app/scene/write';
import { downtownScene } from './downtown';
import { glbOf } from './glb';
import { buildTown } from './town';

const save = (name: string, contents: string | Uint8Array) =>
  writeFile(new URL(`../../assets/samples/${name}`, import.meta.url), contents);

const site = { position: { x: 0, y: 0, z: 0 }, heading: 0, land: <Point>(point: Point) => point };
await save('crossroads.scene.json', writeScene(addCompleteCrossing(createScene(), site).scene));

const downtown = downtownScene('downtown.glb');
await save('downtown.scene.json', writeScene(downtown));
await save('downtown.glb', await glbOf(buildTown(downtown)));
