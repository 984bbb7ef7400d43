// Ribbons and spots whose colour and size come from a level, and which never shrink below a few pixels.
import { DoubleSide, ShaderMaterial } from 'three';
import { LAYER } from '../../../app/meshes/street-style';
import { colourNumber } from '../../../app/scene/colours';
import { glslColour, LIFT_BY_LAYER } from '../shading/materials';
import { LEVEL } from './scales';

/** The viewport's height in CSS pixels, its density, and 1 where the kerb is on the right or −1. */
export const view = { viewHeight: { value: 1 }, density: { value: 1 }, kerbSide: { value: 1 } };

type ByLevel = [least: number, most: number];

export interface RibbonStyle {
  ramp: string[];
  metres: ByLevel;
  /** The least width on screen. */
  pixels: ByLevel;
  /** Close up. A ribbon that is wider than its lane is opaque. */
  opacity: number;
  /** Those of a higher rank cover the others. */
  rank: number;
  /** For ribbons that lie side by side. */
  laneWidth?: number;
}

const float = (value: number) => value.toFixed(4);
const byLevel = ([least, most]: ByLevel) => `mix(${float(least)}, ${float(most)}, share)`;
const vec3 = (colour: string) => glslColour(colourNumber(colour));

const levelShading = (ramp: string[]) => /* glsl */ `
  attribute float level;
  uniform float viewHeight, density, kerbSide;
  varying vec4 tint;
  float shareOfLevel() {
    return (level - ${float(LEVEL.least)}) / ${float(LEVEL.most - LEVEL.least)};
  }
  vec3 colourAt(float share) {
    vec3 colour = ${vec3(ramp[0])};
    float along = share * ${float(ramp.length - 1)};
    ${ramp
      .slice(1)
      .map((next, at) => `colour = mix(colour, ${vec3(next)}, clamp(along - ${float(at)}, 0.0, 1.0));`)
      .join('\n')}
    return colour;
  }`;

export function ribbonMaterial({ ramp, metres, pixels, opacity, rank, laneWidth = 0 }: RibbonStyle): ShaderMaterial {
  return new ShaderMaterial({
    transparent: true,
    side: DoubleSide,
    forceSinglePass: true,
    // Paint lies under everything; of other ribbons that overlap, depth lets the higher level win.
    depthWrite: rank > 0,
    uniforms: view,
    vertexShader: /* glsl */ `
      ${levelShading(ramp)}
      attribute vec2 right;
      void main() {
        float share = shareOfLevel();
        float depth = max((projectionMatrix * modelViewMatrix * vec4(position, 1.0)).w, 0.0);
        float metresPerPixel = 2.0 * depth / (projectionMatrix[1][1] * viewHeight);
        float own = ${byLevel(metres)};
        float least = metresPerPixel * ${byLevel(pixels)};
        // It fills its lane before the gap to the next gets thinner than a pixel, which would shimmer.
        float width = max(max(own, least), min(2.0 * least, ${float(laneWidth)}));
        // It grows toward the kerb, so that a road's two directions stay apart.
        float aside = (float(gl_VertexID % 2) - 0.5) * width + 0.5 * kerbSide * (width - own);
        vec4 mvPosition = modelViewMatrix * vec4(position + vec3(right.x, 0.0, right.y) * aside * sign(level), 1.0);
        float layer = ${float(LAYER.marking + 0.5 + rank / 2)} + ${rank > 0 ? 'share' : '0.0'};
        ${LIFT_BY_LAYER}
        // From afar it comes forward along the line of sight, to show through buildings and over vehicles.
        float forward = ${float(rank)} * (1.0 + 0.4 * share) * clamp(40.0 * (metresPerPixel - 0.7), 0.0, 80.0);
        mvPosition.xyz -= forward * (isOrthographic ? vec3(0.0, 0.0, -1.0) : normalize(mvPosition.xyz));
        gl_Position = projectionMatrix * mvPosition;
        tint = vec4(colourAt(share), mix(${float(opacity)}, 1.0, clamp(width / own - 1.0, 0.0, 1.0)));
      }`,
    fragmentShader: 'varying vec4 tint; void main() { gl_FragColor = tint; }',
  });
}

export function spotMaterial(ramp: string[], pixels: ByLevel): ShaderMaterial {
  return new ShaderMaterial({
    transparent: true,
    depthTest: false,
    uniforms: view,
    vertexShader: /* glsl */ `
      ${levelShading(ramp)}
      void main() {
        float share = shareOfLevel();
        gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.0);
        gl_PointSize = density * ${byLevel(pixels)};
        tint = vec4(colourAt(share), 1.0);
      }`,
    fragmentShader: /* glsl */ `
      varying vec4 tint;
      void main() {
        float radius = 2.0 * distance(gl_PointCoord, vec2(0.5));
        vec3 rimmed = mix(tint.rgb, vec3(0.08, 0.09, 0.11), smoothstep(0.68, 0.78, radius));
        gl_FragColor = vec4(rimmed, 1.0 - smoothstep(0.9, 1.0, radius));
      }`,
  });
}
