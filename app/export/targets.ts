// Each target's axes follow its own glTF importer, so that exported traffic lines up with the imported level.
import type { Point } from '../scene/types';

export const EXPORT_TARGETS = ['unity', 'unreal', 'godot', 'three'] as const;
export type ExportTarget = (typeof EXPORT_TARGETS)[number];

export interface Axes {
  up: 'y' | 'z';
  handedness: 'left' | 'right';
  lengthUnit: 'metre' | 'centimetre';
  unitsPerMetre: number;
  point: (point: Point) => Point;
  heading: (degrees: number) => number;
}

const GLTF_AXES: Axes = {
  up: 'y',
  handedness: 'right',
  lengthUnit: 'metre',
  unitsPerMetre: 1,
  point: ({ x, y, z }) => ({ x, y, z }),
  heading: (degrees) => degrees,
};

export const AXES: Record<ExportTarget, Axes> = {
  three: GLTF_AXES,
  godot: GLTF_AXES,
  unity: {
    ...GLTF_AXES,
    handedness: 'left',
    point: ({ x, y, z }) => ({ x: -x, y, z }),
    heading: (degrees) => -degrees,
  },
  unreal: {
    up: 'z',
    handedness: 'left',
    lengthUnit: 'centimetre',
    unitsPerMetre: 100,
    point: ({ x, y, z }) => ({ x: 100 * x, y: 100 * z, z: 100 * y }),
    heading: (degrees) => 90 - degrees,
  },
};
