// One setting, object, waypoint, override or tile to a line, keys in the schema's order, so that saves are stable and diffs small.
import { completeVariant } from '../variants/tunable';
import { SCENE_FORMAT, SCENE_VERSION, sceneFileSchema } from './schema';
import { DIRECTION_LISTS, SCENE_LISTS, type Scene, type SceneList } from './types';

export function writeScene(scene: Scene): string {
  // Parsing puts the keys in order, and makes sure that no save is a file that cannot be opened.
  const file = sceneFileSchema.parse({ format: SCENE_FORMAT, version: SCENE_VERSION, ...scene });
  file.variants = file.variants.map(completeVariant);
  const unused: SceneList[] = DIRECTION_LISTS.filter((list) => file[list].length === 0);
  const fields = [
    ...(['format', 'version', 'settings'] as const).map((key) => `"${key}": ${JSON.stringify(file[key])}`),
    ...SCENE_LISTS.filter((list) => !unused.includes(list)).map(
      (list) => `"${list}": ${lines(file[list].map(recordText), '  ')}`,
    ),
  ];
  if (file.terrain) {
    const { cellSize, tiles } = file.terrain;
    fields.push(`"terrain": {"cellSize":${cellSize},"tiles":${lines(tiles.map(recordText), '  ')}}`);
  }
  return `{\n  ${fields.join(',\n  ')}\n}\n`;
}

function recordText(record: object): string {
  const list = ['waypoints', 'overrides'].find((key) => key in record);
  if (!list) return JSON.stringify(record);
  const { [list]: entries, ...rest } = record as Record<string, object[]>;
  return `${JSON.stringify(rest).slice(0, -1)},"${list}":${lines(entries.map(recordText), '    ')}}`;
}

function lines(items: string[], indent: string): string {
  return items.length ? `[\n${items.map((item) => `${indent}  ${item}`).join(',\n')}\n${indent}]` : '[]';
}
