// The player's car. It follows the ground and hits nothing: collisions are a game's own business.
import * as THREE from 'three';
import { meshOf } from './traffic-view.js';

const WHEELBASE = 2.8;
const HIGHEST_STEP = 1.5;

const held = new Set();
addEventListener('keydown', ({ code }) => held.add(code));
addEventListener('keyup', ({ code }) => held.delete(code));
addEventListener('blur', () => held.clear());
const pressed = (...codes) => Number(codes.some((code) => held.has(code)));

export class Car extends THREE.Group {
  speed = 0;
  steering = 0;
  ray = new THREE.Raycaster(new THREE.Vector3(), new THREE.Vector3(0, -1, 0));

  constructor({ types, players: [start] }, ground) {
    super();
    this.ground = ground;
    this.add(meshOf({ type: types.find(({ id }) => id === 'sedan'), paint: 0xff4fa3 }));
    this.position.copy(start.position);
    this.rotation.set(0, start.heading, 0, 'YXZ');
  }

  drive(seconds) {
    const { position, rotation } = this;
    const throttle = pressed('KeyW', 'ArrowUp') - pressed('KeyS', 'ArrowDown');
    const wheel = pressed('KeyA', 'ArrowLeft') - pressed('KeyD', 'ArrowRight');
    const drag = pressed('Space') ? 6 : throttle * this.speed < 0 ? 2 : 0.3;
    this.speed = THREE.MathUtils.damp(this.speed + 7 * throttle * seconds, 0, drag, seconds);
    this.steering = THREE.MathUtils.damp(this.steering, wheel / (1.6 + Math.abs(this.speed) / 4), 8, seconds);

    const metres = this.speed * seconds;
    if (Math.abs(metres) < 1e-4) return;
    rotation.y += (metres * Math.tan(this.steering)) / WHEELBASE;
    position.x += metres * Math.sin(rotation.y);
    position.z += metres * Math.cos(rotation.y);

    this.ray.ray.origin.set(position.x, position.y + HIGHEST_STEP, position.z);
    const rise = (this.ray.intersectObject(this.ground)[0]?.point.y ?? position.y) - position.y;
    position.y += rise;
    rotation.x = THREE.MathUtils.damp(rotation.x, THREE.MathUtils.clamp(-rise / metres, -0.4, 0.4), 8, seconds);
  }
}
