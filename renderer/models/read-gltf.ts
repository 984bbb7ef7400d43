// Reads a glTF file into three's objects. Loaded on demand: the decoders have no place in the editor's start-up.
import {
  Light,
  LoadingManager,
  Mesh,
  MeshLambertMaterial,
  MeshStandardMaterial,
  type Material,
  type Object3D,
} from 'three';
import { MeshoptDecoder } from 'three/addons/libs/meshopt_decoder.module.js';
import { DRACOLoader } from 'three/addons/loaders/DRACOLoader.js';
import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js';
import { addressesOf, checkWhole, isBufferFile } from '../../app/art/gltf-file';
import { urlOfFile } from '../../app/desktop/model-url';
import { messageOf } from '../ui/format';
import { fetchModel } from './fetch-model';

const OLD_VERSION = /Legacy binary file|versions >=2\.0/;

// Its decoder's files are bundled with the editor.
const draco = new DRACOLoader().setWorkerLimit(1);

/** `missing` names the textures that could not be read; the model is usable without them. */
export async function readGltf(file: string, signal: AbortSignal): Promise<{ root: Object3D; missing: string[] }> {
  const bytes = await (await fetchModel(file, signal)).arrayBuffer();
  if (bytes.byteLength === 0) throw new Error('The file is empty.');
  checkWhole(new Uint8Array(bytes));

  const missing: string[] = [];
  const manager = new LoadingManager(undefined, undefined, (address) =>
    missing.push(/^(blob|data):/.test(address) ? 'an embedded image' : address.split('/').at(-1)!),
  );
  signal.addEventListener('abort', () => manager.abort());
  const { scene } = await new GLTFLoader(manager)
    .setDRACOLoader(draco)
    .setMeshoptDecoder(MeshoptDecoder)
    .register(({ json }) => ({ name: 'buffers', beforeRoot: async () => checkBuffers(json.buffers) }))
    .parseAsync(bytes, urlOfFile(file).replace(/[^/]*$/, ''))
    .catch((error: unknown) => {
      throw new Error(reasonFor(error, missing), { cause: error });
    });
  if (!scene) throw new Error('It holds no scene.');
  simplifyShading(scene);
  return { root: scene, missing };
}

/** Main has looked already, but a file can be made to read differently here, and images are served too. */
function checkBuffers(buffers: { uri?: string }[] | undefined): void {
  const stray = addressesOf(buffers).find((uri) => !isBufferFile(uri.replace(/[?#].*/s, '')));
  if (stray !== undefined) throw new Error(`${stray} is not a .bin file`);
}

function reasonFor(error: unknown, missing: string[]): string {
  const message = messageOf(error).replace(/^THREE\.\w+: /, '');
  if (OLD_VERSION.test(message)) return 'It is glTF 1.0, and Greenwave reads glTF 2.0. Export it again as glTF 2.0.';
  if (missing.length > 0) return `It needs ${missing.join(', ')}, which could not be read.`;
  if (/setKTX2Loader/.test(message)) return 'Its textures are KTX2. Export it again with PNG, JPEG or WebP textures.';
  return `It is not a readable glTF 2.0 file (${message}).`;
}

/** Matt shading matches the rest of the world and is far cheaper; metal would be black with nothing to reflect. */
function simplifyShading(root: Object3D): void {
  const matts = new Map<Material, Material>();
  root.traverse((object) => {
    if (object instanceof Light) object.visible = false;
    if (!(object instanceof Mesh && object.material instanceof MeshStandardMaterial)) return;
    const { material } = object;
    if (!matts.has(material)) {
      const { color, map, emissive, emissiveMap, vertexColors, flatShading } = material;
      const { transparent, opacity, alphaTest, depthWrite, side } = material;
      const surface = { color, map, emissive, emissiveMap, vertexColors, flatShading };
      matts.set(material, new MeshLambertMaterial({ ...surface, transparent, opacity, alphaTest, depthWrite, side }));
    }
    object.material = matts.get(material);
  });
}
