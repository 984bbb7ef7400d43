import { Color, ShaderMaterial } from 'three';
import { DAYLIGHT } from '../ground/daylight';
import { LAND, landUniforms, onScreen } from '../ground/land';

export const terrainMaterial = new ShaderMaterial({
  uniforms: {
    ...landUniforms,
    upland: onScreen(new Color('#a9b878')),
    lowland: onScreen(new Color('#6c9668')),
    rock: onScreen(new Color('#a39a8b')),
  },
  vertexShader: /* glsl */ `
    uniform vec3 eye, ground, upland, lowland;
    varying vec3 fromEye, facing, grass;
    varying vec3 placeAndDepth;
    void main() {
      vec4 seen = modelViewMatrix * vec4(position, 1.0);
      fromEye = seen.xyz * mat3(viewMatrix);
      facing = normal;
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
    ${DAYLIGHT}
    ${LAND}
    void main() {
      vec3 facet = normalize(cross(dFdx(fromEye), dFdy(fromEye)));
      // A skirt is upright, and is lit as the ground that it hangs from.
      if (facet.y < 0.05) facet = facing;
      float steepness = 1.0 - mix(facet.y, facing.y, 0.5);
      // Slopes are lit as if steeper, or gentle hills would not show from above.
      vec3 light = daylight(normalize(facet * vec3(2.0, 1.0, 2.0))) / daylight(vec3(0.0, 1.0, 0.0));
      vec3 colour = mix(grass, rock, smoothstep(0.16, 0.25, steepness)) * light;
      gl_FragColor = vec4(land(colour, placeAndDepth.xy, placeAndDepth.z), 1.0);
    }`,
});
