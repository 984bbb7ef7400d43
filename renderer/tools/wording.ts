import { distanceBetween, groundDistance } from '../../app/maths/vectors';
import { displayName, findById } from '../../app/scene/lookup';
import type { ObjectRef, Point, Scene } from '../../app/scene/types';

export const CTRL = globalThis.navigator?.platform.startsWith('Mac') ? 'Cmd' : 'Ctrl';

export const hintOf = (...parts: (string | false | undefined)[]): string => parts.filter(Boolean).join('  ·  ');

export const figure = (value: number, digits = 1): string =>
  (Number(value.toFixed(digits)) + 0).toFixed(digits).replace('-', '−');

export const coordinates = ({ x, y, z }: Point): string => `X ${figure(x)}   Y ${figure(y)}   Z ${figure(z)} m`;

export const heightWords = (elevation: number): string =>
  elevation === 0 ? 'On the ground' : `${Number(figure(Math.abs(elevation)))} m ${elevation > 0 ? 'above' : 'below'}`;

export function lengthAndGrade(line: Point[]): string {
  const total = (measure: typeof distanceBetween) =>
    line.slice(1).reduce((sum, point, index) => sum + measure(line[index], point), 0);
  const rise = line[line.length - 1].y - line[0].y;
  return hintOf(
    `${figure(total(distanceBetween))} m`,
    `${figure((100 * rise) / (total(groundDistance) || 1), 0)}% grade`,
  );
}

/** How a hint refers to an object. A waypoint's full name would be too long there. */
export function mentionOf(scene: Scene, { kind, id }: ObjectRef): string {
  const record = kind === 'waypoints' ? undefined : findById<{ id: string; name?: string }>(scene[kind], id);
  return record ? displayName(record) : 'this point';
}
