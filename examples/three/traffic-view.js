// A mesh for each body and each cone. A game with thousands would use instances, and models of its own.
import { trianglesOf } from 'greenwave';
import * as THREE from 'three';

const material = new THREE.MeshLambertMaterial({ vertexColors: true, flatShading: true });
const brakeLamps = new THREE.Mesh(new THREE.BoxGeometry(), new THREE.MeshBasicMaterial({ color: 0xff2a1f }));
const cone = new THREE.Mesh(
  new THREE.ConeGeometry(0.28, 0.9, 10).translate(0, 0.45, 0),
  new THREE.MeshLambertMaterial({ color: 0xff6a1f }),
);
const geometries = new Map();

function geometryOf(look) {
  const { positions, colours } = trianglesOf(look);
  const geometry = new THREE.BufferGeometry().setAttribute('position', new THREE.BufferAttribute(positions, 3));
  const linear = new THREE.BufferAttribute(
    Float32Array.from(colours, (byte) => (byte / 255) ** 2.2),
    3,
  );
  geometry.setAttribute('color', linear).computeVertexNormals();
  return geometry;
}

export function meshOf({ type, paint }) {
  const key = `${paint} ${type.id}`;
  if (!geometries.has(key)) geometries.set(key, geometryOf({ type, paint }));
  const mesh = new THREE.Mesh(geometries.get(key), material);
  mesh.castShadow = true;
  return mesh;
}

function lampsOf({ width, length }) {
  const lamps = new THREE.Group();
  for (const side of [-1, 1]) {
    const lamp = brakeLamps.clone();
    lamp.position.set(side * (width / 2 - 0.25), 0.8, -length / 2);
    lamp.scale.set(0.5, 0.24, 0.12);
    lamps.add(lamp);
  }
  return lamps;
}

export class TrafficView extends THREE.Group {
  meshes = new Map();
  cones = new THREE.Group();

  constructor(traffic) {
    super();
    this.traffic = traffic;
    this.add(this.cones);
  }

  update() {
    const { bodies, cones } = this.traffic;
    for (const mesh of this.meshes.values()) mesh.visible = false;
    for (const body of bodies) {
      let mesh = this.meshes.get(body);
      if (!mesh) {
        this.add((mesh = meshOf(body).add(lampsOf(body.type))));
        this.meshes.set(body, mesh);
      }
      mesh.visible = true;
      mesh.position.copy(body.position);
      mesh.rotation.set(-body.pitch, body.heading, 0, 'YXZ');
      mesh.children[0].visible = body.isBraking;
    }
    for (const [body, mesh] of this.meshes) {
      if (mesh.visible) continue;
      this.remove(mesh);
      this.meshes.delete(body);
    }

    if (cones === this.conesShown) return;
    this.conesShown = cones;
    this.cones.clear();
    for (const { x, y, z } of cones) this.cones.add(cone.clone().translateX(x).translateY(y).translateZ(z));
  }
}
