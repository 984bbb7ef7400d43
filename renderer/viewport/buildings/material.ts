import { ShaderMaterial, UniformsLib, UniformsUtils } from 'three';
import { FACADE } from '../../../app/meshes/building-looks';
import { DAYLIGHT } from '../ground/daylight';

/** Windows are cut by the pixel, and blend into their wall before they are small enough to shimmer. */
export const buildingMaterial = new ShaderMaterial({
  fog: true,
  clipping: true,
  uniforms: UniformsUtils.clone(UniformsLib.fog),
  vertexShader: /* glsl */ `
    #include <fog_pars_vertex>
    #include <clipping_planes_pars_vertex>
    attribute vec3 colour;
    attribute vec2 facade;
    attribute float tag;
    varying vec3 tint, glass;
    varying vec2 place;
    flat varying vec2 pane, groundPane;
    ${DAYLIGHT}
    void main() {
      // Walls are lit by one another too.
      vec3 light = mix(daylight(normal), vec3(1.0), 0.3);
      tint = colour * light;
      glass = vec3(0.42, 0.52, 0.62) * light;
      pane = groundPane = vec2(0.4, 0.44);
      place = facade;
      if (tag == ${FACADE.glass}.0) {
        glass = mix(vec3(0.27, 0.5, 0.7), vec3(0.55, 0.78, 0.92), min(facade.y / 14.0, 1.0)) * light;
        pane = groundPane = vec2(0.92, 0.72);
      } else if (tag == ${FACADE.shopfront}.0) {
        groundPane = vec2(0.86, 0.8);
      } else if (tag == ${FACADE.stripes}.0) {
        glass = light;
        pane = groundPane = vec2(0.5, 1.0);
        place.y = 1.5;
      }
      vec4 mvPosition = modelViewMatrix * vec4(position, 1.0);
      gl_Position = projectionMatrix * mvPosition;
      #include <fog_vertex>
      #include <clipping_planes_vertex>
    }`,
  fragmentShader: /* glsl */ `
    #include <fog_pars_fragment>
    #include <clipping_planes_pars_fragment>
    varying vec3 tint, glass;
    varying vec2 place;
    flat varying vec2 pane, groundPane;
    void main() {
      vec2 size = place.y < 1.0 ? groundPane : pane;
      vec2 pixel = max(fwidth(place), 1e-4);
      vec2 sharp = clamp((0.5 * size - abs(fract(place) - 0.5)) / pixel + 0.5, 0.0, 1.0);
      vec2 inside = mix(sharp, size, smoothstep(0.15, 0.45, pixel));
      float window = place.x > 0.0 && place.y > 0.0 ? inside.x * inside.y : 0.0;
      // Walls darken toward the ground, which is all the shadow that they cast.
      float shade = 0.87 + 0.13 * smoothstep(0.0, 1.0, place.y);
      gl_FragColor = vec4(mix(tint, glass, 0.85 * window) * shade, 1.0);
      #include <fog_fragment>
      #include <clipping_planes_fragment>
    }`,
});
