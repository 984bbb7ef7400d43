// The grid and the haze, which the flat ground and the terrain share so that no seam shows between them.
import { Vector3, type Color } from 'three';
import { GROUND, HORIZON } from './daylight';

export const HAZE_START = 0.05;

/** Colours go straight to the screen, which spares every pixel a conversion. */
export const onScreen = (colour: Color) => ({ value: colour.clone().convertLinearToSRGB() });

export const landUniforms = {
  horizon: onScreen(HORIZON),
  ground: onScreen(GROUND),
  /** The camera's place, less whole repeats of the grid. */
  eye: { value: new Vector3() },
  cell: { value: 10 },
  fineStrength: { value: 1 },
  haze: { value: 1 },
};

export const LAND = /* glsl */ `
  uniform vec3 horizon;
  uniform float cell, fineStrength, haze;
  float gridLine(vec2 place, vec2 pixel) {
    vec2 line = max(1.0 - abs(fract(place + 0.5) - 0.5) / pixel, 0.0);
    return max(line.x, line.y) * max(1.0 - 7.0 * max(pixel.x, pixel.y), 0.0);
  }
  vec3 land(vec3 colour, vec2 metres, float depth) {
    vec2 place = metres / cell;
    vec2 pixel = fwidth(place);
    float grid = max(gridLine(place, pixel) * fineStrength, gridLine(place * 0.1, pixel * 0.1) * (1.0 + fineStrength));
    return mix(colour + 0.06 * grid, horizon, smoothstep(${HAZE_START} * haze, haze, depth));
  }`;
