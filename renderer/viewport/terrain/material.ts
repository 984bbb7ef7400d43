import { Color, ShaderMaterial } from 'three';
import { LAND_COLOURS } from '../../../app/meshes/terrain/colours';
import { PATCH_SIDE } from '../../../app/meshes/terrain/patch-mesh';
import { DAYLIGHT } from '../ground/daylight';
import { LAND, landUniforms, onScreen } from '../ground/land';

export const terrainMaterial = new ShaderMaterial({
  uniforms: {
    ...landUniforms,
    upland: onScreen(new Color(LAND_COLOURS.upland)),
    lowland: onScreen(new Color(LAND_COLOURS.lowland)),
    rock: onScreen(new Color(LAND_COLOURS.rock)),
  },
  vertexShader: /* glsl */ `
    uniform vec3 eye, ground, upland, lowland;
    varying vec3 fromEye, facing, grass;
    varying vec3 placeAndDepth;
    varying vec2 cells;
    void main() {
      vec4 seen = modelViewMatrix * vec4(position, 1.0);
      fromEye = seen.xyz * mat3(viewMatrix);
      facing = normal;
      cells = vec2(gl_VertexID % ${PATCH_SIDE}, gl_VertexID / ${PATCH_SIDE});
      placeAndDepth = vec3(fromEye.xz + eye.xz, -seen.z);
      float height = abs(position.y);
      grass = mix(ground, position.y > 0.0 ? upland : lowland, height / (height + 30.0));
      // A layer below the streets' lowest, and below a level whose own ground is at the same height.
      seen.xyz -= viewMatrix[1].xyz * (0.008 + 0.00016 * abs(seen.z));
      gl_Position = projectionMatrix * seen;
    }`,
  fragmentShader: /* glsl */ `
    uniform vec3 rock;
    varying vec3 fromEye, facing, grass;
    varying vec3 placeAndDepth;
    varying vec2 cells;
    ${DAYLIGHT}
    ${LAND}
    void main() {
      vec3 facet = normalize(cross(dFdx(fromEye), dFdy(fromEye)));
      // A skirt is upright, and is lit as the ground that it hangs from.
      if (facet.y < 0.05) facet = facing;
      // Each triangle has a shade of its own, which fades out on level ground.
      vec2 within = fract(cells);
      float seed = dot(floor(cells), vec2(0.7549, 0.5698)) + 0.37 * step(1.0, within.x + within.y);
      float grain = fract(fract(seed) * fract(seed * 7.31) * 43.0) - 0.5;
      float slope = length(facet.xz);
      float rockiness = smoothstep(0.58, 0.64, slope + 0.1 * grain);
      // Slopes are lit as if steeper, or gentle hills would not show from above.
      vec3 light = daylight(normalize(mix(facet, facing, 0.5) * vec3(2.5, 1.0, 2.5))) / daylight(vec3(0.0, 1.0, 0.0));
      vec3 colour = mix(grass, rock, rockiness) * light * (1.0 + 0.1 * slope * grain);
      gl_FragColor = vec4(land(colour, placeAndDepth.xy, placeAndDepth.z), 1.0);
    }`,
});
