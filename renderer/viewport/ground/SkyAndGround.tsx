// Sky and ground are painted in one pass, at the far plane, wherever nothing else is. So the ground is endless, and it
// can neither hide nor fight anything, not even a level that lies below it.
import { useFrame } from '@react-three/fiber';
import { Fog, Matrix3, ShaderMaterial, Vector2 } from 'three';
import { HALF_VIEW, hazeDistance, rig, useCameraMode } from '../camera/rig';
import { HORIZON, SKY_LIGHT, SUN, SUN_LIGHT, ZENITH } from './daylight';
import { HAZE_START, LAND, landUniforms, onScreen } from './land';

const SCREEN_TRIANGLE = new Float32Array([-1, -1, 0, 3, -1, 0, -1, 3, 0]);
const AFTER_SOLIDS = 1000;

const uniforms = {
  ...landUniforms,
  zenith: onScreen(ZENITH),
  rotation: { value: new Matrix3() },
  /** How the rays fan out (in perspective) or spread apart (from the top) across the screen. */
  fan: { value: new Vector2() },
  spread: { value: new Vector2() },
};

const material = new ShaderMaterial({
  uniforms,
  depthWrite: false,
  vertexShader: /* glsl */ `
    uniform mat3 rotation;
    uniform vec3 eye;
    uniform vec2 fan, spread;
    varying vec3 ray, origin;
    void main() {
      ray = rotation * vec3(position.xy * fan, -1.0);
      origin = eye + rotation * vec3(position.xy * spread, 0.0);
      gl_Position = vec4(position.xy, 1.0, 1.0);
    }`,
  fragmentShader: /* glsl */ `
    uniform vec3 zenith, ground;
    varying vec3 ray, origin;
    ${LAND}
    void main() {
      float depth = origin.y / max(-ray.y, 1e-5);
      vec3 below = land(ground, origin.xz + ray.xz * depth, depth);
      float up = clamp(ray.y * 2.2, 0.0, 1.0);
      gl_FragColor = vec4(ray.y < 0.0 ? below : mix(horizon, zenith, up * (2.0 - up)), 1.0);
    }`,
});

const fog = new Fog(HORIZON);

export function SkyAndGround() {
  useFrame(({ camera }) => {
    const { topDown } = useCameraMode.getState();
    const decade = Math.max(0, Math.log10(rig.distance / 9));
    const cell = 10 ** Math.floor(decade);
    uniforms.cell.value = cell;
    uniforms.fineStrength.value = 1 - (decade % 1) ** 3;
    // The grid repeats, so the eye is brought near the origin, where 32 bits are precise.
    const { x, y, z } = camera.position;
    uniforms.eye.value.set(x % (10 * cell), Math.max(y, 0.5), z % (10 * cell));
    uniforms.rotation.value.setFromMatrix4(camera.matrixWorld);
    uniforms.fan.value.set(rig.aspect, 1).multiplyScalar(topDown ? 0 : 1 / camera.projectionMatrix.elements[5]);
    uniforms.spread.value.set(rig.aspect, 1).multiplyScalar(topDown ? HALF_VIEW * rig.distance : 0);
    fog.far = uniforms.haze.value = hazeDistance() * (topDown ? 1000 : 1);
    fog.near = HAZE_START * fog.far;
  });

  return (
    <>
      <primitive object={fog} attach="fog" />
      <hemisphereLight args={SKY_LIGHT} />
      <directionalLight position={SUN} args={SUN_LIGHT} />
      <mesh material={material} frustumCulled={false} renderOrder={AFTER_SOLIDS}>
        <bufferGeometry>
          <bufferAttribute attach="attributes-position" args={[SCREEN_TRIANGLE, 3]} />
        </bufferGeometry>
      </mesh>
    </>
  );
}
