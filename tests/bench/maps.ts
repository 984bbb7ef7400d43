// Real maps for the benchmark. They are not part of the project: `--maps DIR` names the folder that holds them.
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Scene } from '../../app/scene/types';
import { importMapFile } from '../../main/files/map-file';

/** The path of NAME.osm.gz. If it is absent this says so, and the part goes on without it. */
export function mapFile(name: string): string | undefined {
  const file = resolve(process.env.GREENWAVE_MAPS ?? '../shared/data/osm', `${name}.osm.gz`);
  if (existsSync(file)) return file;
  console.log(`${file} is absent, so its rows are left out. Name its folder with --maps DIR.`);
  return undefined;
}

export async function mapScene(name: string): Promise<Scene | undefined> {
  const file = mapFile(name);
  return file ? (await importMapFile(file, {})).scene : undefined;
}
