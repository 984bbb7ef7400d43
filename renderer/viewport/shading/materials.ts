// The world's own materials. All the work is done per vertex, so a pixel costs next to nothing even without a GPU.
import {
  DoubleSide,
  GreaterDepth,
  ShaderMaterial,
  UniformsLib,
  UniformsUtils,
  type ShaderMaterialParameters,
} from 'three';
import { LAYER } from '../../../app/meshes/street-style';
import { PART } from '../../../app/meshes/vehicle-parts';
import { LAMP } from '../../../sim/protocol/frame';
import { DAYLIGHT } from '../ground/daylight';

/**
 * Each layer floats a fraction of a pixel above the last: too little to see at any zoom, yet always more than the depth
 * buffer's error.
 */
export const LIFT_BY_LAYER = /* glsl */ `
  mvPosition.xyz += viewMatrix[1].xyz * (layer + sign(layer)) * (0.004 + 0.00008 * abs(mvPosition.z));`;

/** The viewport's, in CSS pixels. */
export const viewHeight = { value: 1 };

/** How many metres a pixel covers at a place in the camera's axes. It needs `viewHeight` among the uniforms. */
export const PIXEL_SIZE = /* glsl */ `
  uniform float viewHeight;
  float pixelSize(vec4 seen) {
    return 2.0 * (isOrthographic ? 1.0 : abs(seen.z)) / (projectionMatrix[1][1] * viewHeight);
  }`;

export const glslColour = (colour: number): string =>
  `vec3(${[16, 8, 0].map((shift) => ((colour >> shift) & 255) / 255).join()})`;

/** `body` may change `local` (the vertex), `layer` and `tint`. */
export function worldMaterial(
  declarations: string,
  body: string,
  parameters: ShaderMaterialParameters = {},
): ShaderMaterial {
  return new ShaderMaterial({
    fog: true,
    clipping: true,
    ...parameters,
    uniforms: { ...UniformsUtils.clone(UniformsLib.fog), ...parameters.uniforms },
    vertexShader: /* glsl */ `
      #include <fog_pars_vertex>
      #include <clipping_planes_pars_vertex>
      attribute vec3 colour;
      attribute float tag;
      varying vec4 tint;
      ${DAYLIGHT}
      ${declarations}
      void main() {
        vec4 local = vec4(position, 1.0);
        float layer = 0.0;
        tint = vec4(colour, 1.0);
        ${body}
        #ifdef USE_INSTANCING
          local = instanceMatrix * local;
        #endif
        vec4 mvPosition = modelViewMatrix * local;
        ${LIFT_BY_LAYER}
        gl_Position = projectionMatrix * mvPosition;
        #include <fog_vertex>
        #include <clipping_planes_vertex>
      }`,
    fragmentShader: /* glsl */ `
      #include <fog_pars_fragment>
      #include <clipping_planes_pars_fragment>
      varying vec4 tint;
      void main() {
        gl_FragColor = tint;
        #include <fog_fragment>
        #include <clipping_planes_fragment>
      }`,
  });
}

// Forcing one pass stops three from drawing each see-through, two-sided mesh twice.
const SEE_THROUGH = { transparent: true, depthWrite: false, side: DoubleSide, forceSinglePass: true };

/** Only solids are lit, so a road is one colour however it slopes. */
export const sceneryMaterial = worldMaterial('', 'layer = tag; if (tag == 0.0) tint.rgb *= daylight(normal);');

export const deckShadowMaterial = worldMaterial('', 'layer = tag; tint = vec4(0.04, 0.07, 0.14, 0.24);', SEE_THROUGH);

export const ghostOpacity = { value: 0 };
/** Drawn only where something hides it. */
export const GHOSTLY = { transparent: true, depthWrite: false, depthFunc: GreaterDepth, uniforms: { ghostOpacity } };

export const ghostMaterial = worldMaterial(
  'uniform float ghostOpacity;',
  'layer = tag; tint.a = ghostOpacity;',
  GHOSTLY,
);

export const ghostVehicleMaterial = worldMaterial(
  'uniform float ghostOpacity;\nattribute vec4 livery;',
  'tint = vec4(mix(livery.rgb, vec3(1.0), 0.4), 1.5 * ghostOpacity);',
  GHOSTLY,
);

/** Marks on the road in their own colours. A vertex's tag is its opacity. */
export const overlayMaterial = worldMaterial('', `layer = ${LAYER.shadow + 1}.0; tint.a = tag / 255.0;`, SEE_THROUGH);

/** A vertex's tag is its opacity. */
export const vehicleShadowMaterial = worldMaterial(
  '',
  `layer = ${LAYER.shadow + 1}.0; tint = vec4(0.02, 0.03, 0.07, tag / 255.0);`,
  SEE_THROUGH,
);

/** A vehicle never shrinks below a dot, and brightens as it becomes one, so that a whole city still shows its traffic. */
export const distantVehicleMaterial = worldMaterial(
  `attribute vec4 livery;\n${PIXEL_SIZE}`,
  /* glsl */ `
    float pixel = pixelSize(modelViewMatrix * instanceMatrix[3]);
    vec3 size = vec3(length(instanceMatrix[0].xyz), length(instanceMatrix[1].xyz), length(instanceMatrix[2].xyz));
    // Over a whole city the dots are smaller, or they would bury the streets.
    float dotSize = pixel * mix(1.0, 0.5, smoothstep(4.0, 20.0, pixel));
    local.xyz *= max(vec3(1.7, 1.5, 2.4) * dotSize / size, 1.0);
    if (int(tag) == ${PART.paint}) tint.rgb *= livery.rgb;
    tint.rgb *= daylight(normalize(mat3(instanceMatrix) * normal));
    tint.rgb = mix(tint.rgb, vec3(1.0, 0.95, 0.72), 0.9 * smoothstep(0.8, 3.0, pixel));`,
  { uniforms: { viewHeight } },
);

export const vehicleMaterial = worldMaterial(
  '// Paint as r, g and b, then the lamps that are lit.\nattribute vec4 livery;',
  /* glsl */ `
    int part = int(tag);
    int lit = int(livery.a * 255.0 + 0.5);
    if (part == ${PART.paint}) tint.rgb *= livery.rgb;
    if (part < ${PART.lamp}) tint.rgb *= daylight(normalize(mat3(instanceMatrix) * normal));
    bool braking = part == ${PART.brake} && (lit & ${LAMP.brake}) != 0;
    bool signalling = (part == ${PART.left} && (lit & ${LAMP.left}) != 0) || (part == ${PART.right} && (lit & ${LAMP.right}) != 0);
    if (braking) tint.rgb = vec3(1.0, 0.17, 0.12);
    if (signalling) tint.rgb = vec3(1.0, 0.75, 0.1);
    // A lit lamp swells, as its glare would.
    if (braking || signalling) local.xyz += vec3(sign(position.x), 0.0, sign(position.z)) * 0.04 + vec3(0.0, 0.06, 0.0);`,
);
