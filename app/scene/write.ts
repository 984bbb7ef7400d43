// One setting, object, waypoint or tile to a line, keys in the schema's order, so that saves are stable and diffs small.
import { SCENE_FORMAT, SCENE_VERSION, sceneFileSchema } from './schema';
import { DIRECTION_LISTS, SCENE_LISTS, type Scene, type SceneList } from './types';

export function writeScene(scene: Scene): string {
  // Parsing puts the keys in order, and makes sure that no save is a file that cannot be opened.
  const file = sceneFileSchema.parse({ format: SCENE_FORMAT, version: SCENE_VERSION, ...scene });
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
  if (!('waypoints' in record)) return JSON.stringify(record);
  const { waypoints, ...path } = record as { waypoints: object[] };
  return `${JSON.stringify(path).slice(0, -1)},"waypoints":${lines(waypoints.map(recordText), '    ')}}`;
}

function lines(items: string[], indent: string): string {
  return items.length ? `[\n${items.map((item) => `${indent}  ${item}`).join(',\n')}\n${indent}]` : '[]';
}
