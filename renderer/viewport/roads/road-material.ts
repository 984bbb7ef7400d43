// Bends a road's straight mesh along each instance's Bézier, and cuts its dashes and sleepers by the distance along it.
import { ShaderMaterial, UniformsLib, UniformsUtils, type ShaderMaterialParameters } from 'three';
import { BALLAST, SLEEPER } from '../../../app/meshes/rail/track';
import { DASHED, SLEEPERS } from '../../../app/meshes/roads/road-mesh';
import { DASH } from '../../../app/meshes/roads/section';
import { FINISH } from '../../../app/meshes/street-style';
import { GHOSTLY, glslColour, LIFT_BY_LAYER } from '../shading/materials';

/** `finish` may change `gl_FragColor`. */
function bentMaterial(finish: string, parameters: ShaderMaterialParameters = {}): ShaderMaterial {
  return new ShaderMaterial({
    fog: true,
    clipping: true,
    ...parameters,
    uniforms: { ...UniformsUtils.clone(UniformsLib.fog), ...parameters.uniforms },
    vertexShader: /* glsl */ `
      #include <fog_pars_vertex>
      #include <clipping_planes_pars_vertex>
      attribute vec3 colour, p0, p1, p2, p3;
      attribute float tag;
      // Metres along the road at each end, the dashes' period, and the steps in use.
      attribute vec4 span;
      varying vec3 tint, between;
      // Periods along the road, and the share of each that is painted.
      varying vec2 dash;
      void main() {
        float t = min(position.z / span.w, 1.0);
        float u = 1.0 - t;
        vec4 weights = vec4(u * u * u, 3.0 * u * u * t, 3.0 * u * t * t, t * t * t);
        vec3 centre = weights.x * p0 + weights.y * p1 + weights.z * p2 + weights.w * p3;
        vec2 ahead = normalize((u * u * (p1 - p0) + 2.0 * u * t * (p2 - p1) + t * t * (p3 - p2)).xz);
        vec3 bent = centre + vec3(-ahead.y * position.x, max(position.y, -abs(centre.y)), ahead.x * position.x);
        // The distance is a cubic too, which leaves and arrives as fast as the curve does.
        float along = dot(weights, vec4(span.x, span.x + distance(p0, p1), span.y - distance(p2, p3), span.y));
        dash = vec2(along / span.z, tag < ${DASHED}.0 ? 9.0 : ${DASH.length.toFixed(1)} / span.z);
        tint = colour;
        between = ${glslColour(FINISH.asphalt.colour)};
        if (tag >= ${SLEEPERS}.0) {
          dash = vec2(along / ${SLEEPER.period}, ${SLEEPER.share});
          between = ${glslColour(BALLAST.colour)};
        }
        float layer = mod(tag, ${DASHED}.0);
        vec4 mvPosition = modelViewMatrix * vec4(bent, 1.0);
        ${LIFT_BY_LAYER}
        gl_Position = projectionMatrix * mvPosition;
        #include <fog_vertex>
        #include <clipping_planes_vertex>
      }`,
    fragmentShader: /* glsl */ `
      #include <fog_pars_fragment>
      #include <clipping_planes_pars_fragment>
      uniform float ghostOpacity;
      varying vec3 tint, between;
      varying vec2 dash;
      void main() {
        float blur = clamp(fwidth(dash.x), 1e-4, 1.0);
        float painted = clamp((0.5 * dash.y - abs(fract(dash.x) - 0.5)) / blur + 0.5, 0.0, 1.0);
        // A pattern finer than the pixels would shimmer, so it fades to its average.
        painted = mix(painted, min(dash.y, 1.0), smoothstep(0.3, 0.7, blur));
        gl_FragColor = vec4(mix(between, tint, painted), 1.0);
        ${finish}
        #include <fog_fragment>
        #include <clipping_planes_fragment>
      }`,
  });
}

export const roadMaterial = bentMaterial('');
export const ghostRoadMaterial = bentMaterial('gl_FragColor.a = ghostOpacity;', GHOSTLY);
