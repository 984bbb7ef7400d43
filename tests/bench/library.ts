// The built library, as a game calls it.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { writeScene } from '../../app/scene/write';
import { PROJECT } from '../support/project';
import { roadGrid } from '../support/road-grid';
import { cpuSeconds, type Row } from './measure';

const FRAMES = 3600;

export async function benchLibrary(): Promise<Row[]> {
  const { loadTraffic } = await import(pathToFileURL(join(PROJECT, 'out/library/index.js')).href);
  const scenes = {
    Downtown: readFileSync(join(PROJECT, 'assets/samples/downtown.scene.json'), 'utf8'),
    '1,000 on 10×10': writeScene(roadGrid(10, 1000)),
    '10,000 on 30×30': writeScene(roadGrid(30, 10_000)),
  };
  return Object.entries(scenes).flatMap(([name, text]) => {
    let traffic;
    const loading = cpuSeconds(() => (traffic = loadTraffic(text)));
    traffic.advance(60);
    const playing = cpuSeconds(() => {
      for (let frame = 0; frame < FRAMES; frame++) {
        traffic.setPlayer({ position: { x: frame / 6, y: 0, z: 204 }, heading: Math.PI / 2, speed: 10 });
        traffic.advance(1 / 60);
        void traffic.bodies;
      }
    });
    return [
      { what: `Loading ${name}`, value: loading, unit: 'CPU seconds', target: '' },
      { what: `A frame at 60 Hz with a player, ${name}`, value: (1000 * playing) / FRAMES, unit: 'CPU ms', target: '' },
    ];
  });
}
