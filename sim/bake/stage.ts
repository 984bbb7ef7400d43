// The glTF document that a bake fills: its groups, its materials, its meshes and its one animation.
import { Document, type Accessor, type Material, type Node, type Primitive } from '@gltf-transform/core';
import { BAKE_LIMITS } from '../../app/bake/options';
import { norm } from '../../app/maths/vectors';
import { linearBytesOf, linearOf, weldedPrimitive, type Corners } from '../../app/meshes/gltf-primitive';
import { packMeshes, type Mesh, type MeshArrays, type Vertex } from '../../app/meshes/mesh';
import { STEP_SECONDS } from '../protocol/frame';

/** Metres between the layers of a street, which the viewport keeps apart in its shaders. */
const LAYER_LIFT = 0.01;
const TYPES = { translation: 'VEC3', rotation: 'VEC4', scale: 'VEC3', weights: 'SCALAR' } as const;

export interface Keys {
  /** They need not be whole. */
  steps: number[];
  values: number[];
}

interface Picking {
  /** Takes a triangle's first corner. */
  only?: (corner: number) => boolean;
  /** Its tags are layers. */
  isLayered?: boolean;
  /** Its material gives it its colour. */
  isPlain?: boolean;
  uvs?: Float32Array;
}

export const colourAt = ({ colours }: MeshArrays, corner: number): number =>
  (colours[3 * corner] << 16) | (colours[3 * corner + 1] << 8) | colours[3 * corner + 2];

export class Stage {
  readonly document = new Document();
  private readonly scene = this.document.createScene('Greenwave');
  private readonly made = new Map<string, unknown>();
  private triangles = 0;

  constructor(private readonly steps: number) {
    this.document.createBuffer();
    this.document.getRoot().setDefaultScene(this.scene);
  }

  get isEmpty(): boolean {
    return this.scene.listChildren().length === 0;
  }

  once<Thing>(key: string, make: () => Thing): Thing {
    if (!this.made.has(key)) this.made.set(key, make());
    return this.made.get(key) as Thing;
  }

  node(group: string, name: string, at: Vertex = [0, 0, 0]): Node {
    const parent = this.once(`group ${group}`, () => this.document.createNode(group));
    if (!this.scene.listChildren().includes(parent)) this.scene.addChild(parent);
    const node = this.document.createNode(name).setTranslation([...at]);
    parent.addChild(node);
    return node;
  }

  /** Makes no node if there is nothing to draw. */
  place(group: string, name: string, at: Vertex, primitives: Primitive[]): Node | undefined {
    return primitives.length > 0 ? this.node(group, name, at).setMesh(this.mesh(name, primitives)) : undefined;
  }

  mesh(name: string, primitives: Primitive[]) {
    return primitives.reduce((mesh, primitive) => mesh.addPrimitive(primitive), this.document.createMesh(name));
  }

  /** White, and coloured by its vertices. */
  matt(name: string): Material {
    return this.once(`material ${name}`, () =>
      this.document.createMaterial(name).setMetallicFactor(0).setRoughnessFactor(0.9),
    );
  }

  coloured(kind: 'Paint' | 'Lamp', colour: number): Material {
    const material = this.matt(`${kind} ${colour.toString(16).padStart(6, '0')}`);
    if (kind === 'Lamp') return material.setBaseColorFactor([0, 0, 0, 1]).setEmissiveFactor(linearOf(colour));
    return material.setBaseColorFactor([...linearOf(colour), 1]).setRoughnessFactor(0.5);
  }

  count(triangles: number): void {
    if ((this.triangles += triangles) <= BAKE_LIMITS.triangles) return;
    throw new Error(
      `A bake holds at most ${BAKE_LIMITS.triangles / 1e6} million triangles. Leave out the roads, terrain or buildings.`,
    );
  }

  streets(meshes: Mesh[], origin: Vertex): Primitive[] {
    return this.primitives(packMeshes(meshes, origin), this.matt('Scenery'), { isLayered: true });
  }

  /** One primitive, or none if it would be empty. */
  primitives(arrays: MeshArrays, material: Material, { only, isLayered, isPlain, uvs }: Picking = {}): Primitive[] {
    const { positions, normals, tags } = arrays;
    const picked: number[] = [];
    for (let at = 0; at < tags.length; at += 3) if (only?.(at) ?? true) picked.push(at, at + 1, at + 2);
    if (picked.length === 0) return [];
    this.count(picked.length / 3);
    const [POSITION, NORMAL] = [new Float32Array(3 * picked.length), new Float32Array(3 * picked.length)];
    const corners: Corners = { POSITION, NORMAL };
    if (!isPlain) corners.COLOR_0 = new Uint8Array(4 * picked.length).fill(255);
    if (uvs) corners.TEXCOORD_0 = new Float32Array(picked.flatMap((from) => [uvs[2 * from], uvs[2 * from + 1]]));
    picked.forEach((from, to) => {
      const length = norm(normals[3 * from], normals[3 * from + 1], normals[3 * from + 2]);
      for (let axis = 0; axis < 3; axis++) {
        POSITION[3 * to + axis] = positions[3 * from + axis];
        NORMAL[3 * to + axis] = normals[3 * from + axis] / length;
      }
      if (isLayered) POSITION[3 * to + 1] += LAYER_LIFT * tags[from];
      corners.COLOR_0?.set(linearBytesOf(colourAt(arrays, from)), 4 * to);
    });
    return [weldedPrimitive(this.document, corners).setMaterial(material)];
  }

  /** Keys begin and end with the bake, so that no engine has to guess what lies outside them. */
  animate(node: Node, path: keyof typeof TYPES, keys: Keys): void {
    const { document } = this;
    const size = keys.values.length / keys.steps.length;
    const [early, late] = [keys.steps[0] > 0, keys.steps.at(-1)! < this.steps];
    const steps = [...(early ? [0] : []), ...keys.steps, ...(late ? [this.steps] : [])];
    const values = (early ? keys.values.slice(0, size) : []).concat(keys.values, late ? keys.values.slice(-size) : []);
    const accessor = (numbers: number[]): Accessor => document.createAccessor().setArray(new Float32Array(numbers));
    const animation = this.once('animation', () => document.createAnimation('Traffic'));
    const make = () =>
      document
        .createAnimationSampler()
        .setInput(accessor(steps.map((step) => step * STEP_SECONDS)))
        .setOutput(accessor(values).setType(TYPES[path]))
        .setInterpolation(path === 'scale' ? 'STEP' : 'LINEAR');
    const sampler = path === 'scale' ? this.once(`switch ${values[0]} ${steps}`, make) : make();
    const channel = document.createAnimationChannel().setTargetNode(node).setTargetPath(path).setSampler(sampler);
    animation.addSampler(sampler).addChannel(channel);
  }

  /** Core glTF cannot hide a node, but it can step its scale to nothing. `flips` are the steps at which it changes. */
  blink(node: Node, isOn: boolean, flips: number[]): void {
    if (!isOn) node.setScale([0, 0, 0]);
    if (flips.length === 0) return;
    const steps = [0, ...flips];
    const values = steps.flatMap((_, at) => Array<number>(3).fill((Number(isOn) + at) % 2));
    this.animate(node, 'scale', { steps, values });
  }
}
