import type { Surface } from '../../../app/edits/drape';
import { clearOfSlope } from '../../../app/edits/roads/slope';
import type { Point } from '../../../app/scene/types';
import { levelAt, surfaceAt } from '../surface';
import type { Pointer } from '../tool';

/** Where a road's end goes. A bridge or a tunnel is measured from the ground itself. */
export const endOver = (pointer: Pointer, ground: Point, elevation: number, halfWidth: number): Point =>
  elevation === 0
    ? clearOfSlope((point, stepUp) => levelAt(pointer, point, stepUp)?.y, ground, halfWidth)
    : { ...ground, y: ground.y + elevation };

export const roadSurface =
  (pointer: Pointer, halfWidth: number): Surface =>
  (point) =>
    endOver(pointer, surfaceAt(pointer, point), 0, halfWidth);
