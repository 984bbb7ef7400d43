import type { Scene, VehicleType } from '../scene/types';

/** A line goes once it has lost all its stops, and takes with it the stops at which no other calls. */
export function deleteTransit(scene: Scene, lineIds: Set<string>, stopIds: Set<string>): Scene {
  if (lineIds.size + stopIds.size === 0) return scene;
  const lines = scene.lines.flatMap((line) => {
    if (lineIds.has(line.id)) return [];
    if (!line.stops.some((id) => stopIds.has(id))) return [line];
    const stops = line.stops.filter((id) => !stopIds.has(id)).filter((id, at, rest) => id !== rest[at - 1]);
    return stops.length > 0 ? [{ ...line, stops }] : [];
  });
  const [wereServed, areServed] = [scene.lines, lines].map((list) => new Set(list.flatMap(({ stops }) => stops)));
  const stops = scene.stops.filter(({ id }) => !stopIds.has(id) && (areServed.has(id) || !wereServed.has(id)));
  return { ...scene, lines, stops };
}

/** Lines whose type has gone take the built-in one of its shape. */
export function replaceLineVehicles(scene: Scene, gone: VehicleType[]): Scene {
  const shapes = new Map(gone.map(({ id, shape }) => [id, shape]));
  if (!scene.lines.some(({ vehicle }) => shapes.has(vehicle))) return scene;
  return {
    ...scene,
    lines: scene.lines.map((line) =>
      shapes.has(line.vehicle) ? { ...line, vehicle: shapes.get(line.vehicle)! } : line,
    ),
  };
}
