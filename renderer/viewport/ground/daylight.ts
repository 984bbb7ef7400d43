import { Color, Vector3 } from 'three';
import { TOWARD_SUN } from '../../../app/meshes/sun';
import { LAND_COLOURS } from '../../../app/meshes/terrain/colours';

export const SUN = new Vector3(...TOWARD_SUN);
export const HORIZON = new Color('#dbe8ee');
export const ZENITH = new Color('#6ea6dd');
export const GROUND = new Color(LAND_COLOURS.ground);

/** For models. Built-in meshes are lit to match, more cheaply, by `DAYLIGHT`. */
export const SKY_LIGHT = ['#eaf2ff', '#e6dfd0', 2] as const;
export const SUN_LIGHT = ['#fff3df', 1.75] as const;

/** Scales an sRGB colour by how a face is lit; one that looks up keeps its colour. */
export const DAYLIGHT = /* glsl */ `
  vec3 daylight(vec3 facing) {
    float sun = max(dot(facing, vec3(${TOWARD_SUN.join()})), 0.0);
    return vec3(0.66, 0.69, 0.75) + 0.09 * facing.y + vec3(0.31, 0.275, 0.2) * sun;
  }`;
