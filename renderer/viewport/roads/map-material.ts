// Draws far roads as strokes with soft edges. One that is too thin for its pixels is widened and made fainter, so that
// a city neither shimmers nor fades away, and its main roads stand out.
import { DoubleSide, ShaderMaterial, UniformsLib, UniformsUtils } from 'three';
import { BALLAST, TIMBER } from '../../../app/meshes/rail/track';
import { FINISH } from '../../../app/meshes/street-style';
import { glslColour, LIFT_BY_LAYER, PIXEL_SIZE, viewHeight } from '../shading/materials';

/** `body` sets `reach`, the stroke's half width in metres, and `tint`. */
function strokeMaterial(body: string): ShaderMaterial {
  return new ShaderMaterial({
    fog: true,
    transparent: true,
    depthWrite: false,
    side: DoubleSide,
    forceSinglePass: true,
    uniforms: { ...UniformsUtils.clone(UniformsLib.fog), viewHeight },
    vertexShader: /* glsl */ `
      #include <fog_pars_vertex>
      // The section is half the asphalt's width, the sidewalk's width and the road's rank.
      attribute vec3 start, end, section;
      varying vec4 tint;
      // Metres along and across the stroke, its length and its half width.
      varying vec4 place;
      ${PIXEL_SIZE}
      void main() {
        float run = max(distance(start.xz, end.xz), 1e-3);
        vec3 ahead = vec3(end.x - start.x, 0.0, end.z - start.z) / run;
        vec3 right = vec3(-ahead.z, 0.0, ahead.x);
        vec3 centre = mix(start, end, position.x);
        vec4 seen = modelViewMatrix * vec4(centre, 1.0);
        vec3 ray = isOrthographic ? vec3(0.0, 0.0, -1.0) : normalize(seen.xyz);
        float pixel = pixelSize(seen);
        // Seen at a slant, a road that runs across the view is thinner still.
        float across = pixel / max(length(cross(mat3(viewMatrix) * right, ray)), 0.12);
        float reach, rank = abs(section.z);
        bool isRail = section.z < 0.0;
        ${body}
        vec2 margin = vec2(2.0 * position.x - 1.0, position.y) * (reach + across);
        place = vec4(position.x * run + margin.x, margin.y, run, reach);
        vec4 mvPosition = modelViewMatrix * vec4(centre + ahead * margin.x + right * margin.y, 1.0);
        float layer = 1.0;
        ${LIFT_BY_LAYER}
        // Far terrain is coarse, and would cover the roads that lie on it.
        mvPosition.xyz -= ray * 0.4 * max(pixel - 2.0, 0.0);
        gl_Position = projectionMatrix * mvPosition;
        #include <fog_vertex>
      }`,
    fragmentShader: /* glsl */ `
      #include <fog_pars_fragment>
      varying vec4 tint, place;
      void main() {
        float away = length(vec2(max(max(-place.x, place.x - place.z), 0.0), place.y));
        float pixel = length(vec2(dFdx(place.y), dFdy(place.y)));
        gl_FragColor = vec4(tint.rgb, tint.a * clamp((place.w - away) / pixel + 0.5, 0.0, 1.0));
        #include <fog_fragment>
      }`,
  });
}

export const mapMaterials = [
  strokeMaterial(/* glsl */ `
    reach = section.x + section.y;
    tint = vec4(isRail ? ${glslColour(BALLAST.colour)} : ${glslColour(FINISH.paving.colour)}, 1.0 - smoothstep(3.0, 9.0, across));
    if (tint.a == 0.0) reach = -across;`),
  strokeMaterial(/* glsl */ `
    reach = max(section.x, across * mix(0.55, 1.15, rank));
    tint = vec4(${glslColour(FINISH.asphalt.colour)}, mix(max(section.x / reach, 0.3), 1.0, rank * rank));
    if (isRail) {
      reach = max(section.x - 1.2, across * 0.7);
      tint.rgb = mix(${glslColour(BALLAST.colour)}, ${glslColour(TIMBER.colour)}, 0.6);
    }`),
];
