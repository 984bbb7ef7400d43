// Daylight, and a camera that follows the car.
import * as THREE from 'three';

const SKY = 0xcfe4f2;
const TOWARD_SUN = new THREE.Vector3(-45, 80, 50);

export class World extends THREE.Scene {
  renderer = new THREE.WebGLRenderer({ antialias: true });
  camera = new THREE.PerspectiveCamera(50, 1, 2, 600);
  sun = new THREE.DirectionalLight(0xfff4e0, 1.9);

  constructor() {
    super();
    this.background = new THREE.Color(SKY);
    this.fog = new THREE.Fog(SKY, 120, 420);
    this.sun.castShadow = this.renderer.shadowMap.enabled = true;
    this.sun.shadow.mapSize.set(2048, 2048);
    this.sun.shadow.normalBias = 0.15;
    Object.assign(this.sun.shadow.camera, { left: -90, right: 90, top: 90, bottom: -90 });
    this.add(new THREE.HemisphereLight(0xeaf2ff, 0xd8d2c2, 1.7), this.sun, this.sun.target);
    this.addEventListener('childadded', ({ child }) =>
      child.traverse((part) => (part.castShadow = part.receiveShadow = part.isMesh === true)),
    );

    document.body.prepend(this.renderer.domElement);
    addEventListener('resize', () => this.fit());
    this.fit();
  }

  fit() {
    this.renderer.setPixelRatio(devicePixelRatio);
    this.renderer.setSize(innerWidth, innerHeight);
    this.camera.aspect = innerWidth / innerHeight;
    this.camera.updateProjectionMatrix();
  }

  draw({ position, rotation }, seconds) {
    const { camera, sun } = this;
    this.heading = THREE.MathUtils.damp(this.heading ?? rotation.y, rotation.y, 3, seconds);
    camera.position.set(-20 * Math.sin(this.heading), 11, -20 * Math.cos(this.heading)).add(position);
    camera.lookAt(position.x, position.y + 4, position.z);
    sun.position.copy(position).add(TOWARD_SUN);
    sun.target.position.copy(position);
    this.renderer.render(this, camera);
  }
}
