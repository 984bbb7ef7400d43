import { BufferAttribute, BufferGeometry, Points, ShaderMaterial } from 'three';
import type { Vertex } from '../../../app/meshes/mesh';

export interface Lamp {
  position: Vertex;
  colour: number;
}

/** Lit lamps, as discs with a halo that face the camera from any side and never shrink to nothing. */
export class Glow extends Points<BufferGeometry, ShaderMaterial> {
  constructor() {
    super(new BufferGeometry(), glowMaterial());
    this.frustumCulled = false;
    this.renderOrder = 2;
  }

  setLamps(lamps: Lamp[]): void {
    const positions = new Float32Array(3 * lamps.length);
    const colours = new Uint8Array(3 * lamps.length);
    lamps.forEach(({ position, colour }, index) => {
      for (let axis = 0; axis < 3; axis++) {
        positions[3 * index + axis] = position[axis];
        colours[3 * index + axis] = colour >> (16 - 8 * axis);
      }
    });
    this.geometry.dispose();
    this.geometry = new BufferGeometry()
      .setAttribute('position', new BufferAttribute(positions, 3))
      .setAttribute('colour', new BufferAttribute(colours, 3, true));
  }

  setViewHeight(devicePixels: number): void {
    this.material.uniforms.viewHeight.value = devicePixels;
  }
}

function glowMaterial(): ShaderMaterial {
  return new ShaderMaterial({
    transparent: true,
    depthWrite: false,
    clipping: true,
    uniforms: { viewHeight: { value: 1 } },
    vertexShader: /* glsl */ `
      #include <clipping_planes_pars_vertex>
      uniform float viewHeight;
      attribute vec3 colour;
      varying vec3 tint;
      void main() {
        tint = colour;
        vec4 mvPosition = modelViewMatrix * vec4(position, 1.0);
        #include <clipping_planes_vertex>
        vec4 seen = mvPosition;
        // Drawn nearer than it is, so that its own housing does not hide it.
        seen.xyz -= 2.2 * (isOrthographic ? vec3(0.0, 0.0, -1.0) : normalize(seen.xyz));
        gl_Position = projectionMatrix * seen;
        float trueSize = 0.9 * viewHeight * projectionMatrix[1][1] / gl_Position.w;
        gl_PointSize = max(trueSize, min(0.022 * viewHeight, 3.0 * trueSize));
      }`,
    fragmentShader: /* glsl */ `
      #include <clipping_planes_pars_fragment>
      varying vec3 tint;
      void main() {
        #include <clipping_planes_fragment>
        float reach = 2.0 * length(gl_PointCoord - 0.5);
        float halo = max(1.0 - reach, 0.0);
        float disc = 1.0 - smoothstep(0.32, 0.42, reach);
        gl_FragColor = vec4(tint + 0.45 * max(1.0 - reach * 3.0, 0.0), max(disc, 1.3 * halo * halo));
      }`,
  });
}
