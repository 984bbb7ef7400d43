// A designer's folder, with a scene that takes a while to save and is exported on every save.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { parseScene } from '../../../app/scene/read';
import { writeScene as textOf } from '../../../app/scene/write';
import { readJson, writeFile, writeScene } from '../support/files';

const SIDE = 50;
const percentOf = ({ settings }) => Math.round(100 * (settings?.trafficScale ?? 1));

export function makeProject(root: string) {
  const [folder, userData] = ['level', 'user'].map((name) => join(root, name));
  const [scene, exported] = ['a.scene.json', 'a.unity.json'].map((name) => join(folder, name));
  const buildings = Array.from({ length: SIDE * SIDE }, (_, at) => ({
    id: `house-${at}`,
    position: { x: 8 * (at % SIDE) - 200, y: 0, z: 8 * Math.floor(at / SIDE) + 20 },
    outline: [0, 1, 2].map((corner): [number, number] => [2 * corner, 4 * (corner % 2)]),
  }));
  const first = parseScene(readFileSync(writeScene(scene, { buildings }), 'utf8'));
  const textAt = (percent: number) =>
    textOf({ ...first, settings: { ...first.settings, trafficScale: percent / 100 } });
  writeFile(scene, textAt(100));
  const last = { path: exported, target: 'unity', tolerance: 0.05, csharp: false, onSave: true };
  const settings = { exports: [{ scene, last }], bounds: { x: 0, y: 0, width: 1040, height: 560 } };
  writeFile(join(userData, 'settings.json'), JSON.stringify(settings));
  const backups = join(userData, 'backups');

  return {
    folder,
    userData,
    scene,
    exported,
    /** The amount of traffic in the file, which must be a whole scene to the byte. */
    saved(): number {
      const text = readFileSync(scene, 'utf8');
      const percent = percentOf(JSON.parse(text));
      expect(text === textAt(percent), 'the file is a whole scene').toBe(true);
      if (existsSync(exported)) expect(readJson(exported).format).toBe('greenwave-export');
      return percent;
    },
    backedUp: (): number[] =>
      (existsSync(backups) ? readdirSync(backups) : [])
        .filter((name) => name.endsWith('.json'))
        .flatMap((name) => {
          try {
            return percentOf(JSON.parse(readJson(join(backups, name)).json));
          } catch (error) {
            if (error.code === 'ENOENT') return [];
            throw error;
          }
        }),
    strays: () => readdirSync(folder).filter((name) => ![scene, exported].includes(join(folder, name))),
  };
}

export type Project = ReturnType<typeof makeProject>;
