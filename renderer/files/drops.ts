// Files dragged from the desktop: a scene is opened, a map imported, a model or a picture becomes a backdrop, a grey
// PNG becomes terrain, and a prefab joins the library.
import { create } from 'zustand';
import { isBackdropFile, isImageFile, isModelFile } from '../../app/desktop/model-url';
import { isMapName } from '../../app/import/map-names';
import { addBackdropFrom } from '../commands/asset-commands';
import { desktop } from '../desktop/desktop';
import { inspectModel } from '../models/load';
import { notify } from '../notices/notices';
import { welcome } from '../prefabs/library';
import { dropHeightmap } from '../tools/terrain/heightmap-file';
import { useTool } from '../tools/tool-state';
import { openScene, reportingFailure } from './actions';
import { importMap } from './import-map';

export const useFileDrag = create<boolean>(() => false);

/** A browser numbers a second download: "Tee.prefab (1).json". */
const isPrefabName = (name: string): boolean => /\.prefab( ?\(\d+\))?\.json$/i.test(name);

export function acceptDrops(): void {
  let depth = 0;
  const listen = (type: 'dragenter' | 'dragleave' | 'dragover' | 'drop', handle: (data: DataTransfer) => void) =>
    window.addEventListener(
      type,
      (event) => {
        if (!event.dataTransfer?.types.includes('Files')) return;
        // The panels' own drag and drop would refuse a file.
        event.stopImmediatePropagation();
        event.preventDefault();
        handle(event.dataTransfer);
        useFileDrag.setState(depth > 0);
      },
      { capture: true },
    );
  listen('dragenter', () => depth++);
  listen('dragleave', () => depth--);
  listen('dragover', (data) => (data.dropEffect = 'copy'));
  listen('drop', (data) => {
    depth = 0;
    void take([...data.files]);
  });
  // A drag that is cancelled may send no last event, but the pointer is silent for as long as one goes on.
  window.addEventListener('pointermove', () => {
    depth = 0;
    useFileDrag.setState(false);
  });
}

async function take(files: File[]): Promise<void> {
  const prefabs = files.filter(({ name }) => isPrefabName(name));
  const scenes = files.filter(({ name }) => (/\.json$/i.test(name) && !isPrefabName(name)) || isMapName(name));
  // A .gltf is often dragged together with its textures, which need nothing done.
  const areImages = files.every(({ name }) => isImageFile(name));
  const models = areImages ? files : files.filter(({ name }) => isModelFile(name));
  if (scenes.length > 1) return notify('error', 'Drop one scene or map at a time');
  if (files.length === 1 && (await isHeightmap(files[0]))) return dropHeightmap(files[0]);
  if (scenes.length + models.length + prefabs.length === 0) {
    const detail =
      'Drop a .scene.json file to open it, an .osm or .net.xml map to import it, a .glb, .gltf, .png or .jpg file to add it as a backdrop, or a grey .png heightmap.';
    return notify('error', `${files.at(0)?.name ?? 'That'} cannot be opened`, detail);
  }
  for (const file of [...scenes, ...models, ...prefabs]) {
    await reportingFailure(`${file.name} cannot be used`, async () => {
      const path = await desktop.acceptDrop(file);
      if (isBackdropFile(path)) addBackdropFrom(path, await inspectModel(path));
      else if (isPrefabName(path)) await welcome(await desktop.importPrefab(path));
      else await (isMapName(path) ? importMap(path) : openScene({ kind: 'file', path }));
    });
  }
}

/** A PNG's header says here whether it has colour. */
const PNG_COLOUR = { at: 25, flag: 2 };

/** A PNG without colour, or any PNG while the terrain tool is in hand. */
async function isHeightmap(file: File): Promise<boolean> {
  if (!/\.png$/i.test(file.name)) return false;
  const header = await file
    .slice(0, PNG_COLOUR.at + 1)
    .arrayBuffer()
    .catch(() => new ArrayBuffer(0));
  return useTool.getState().active === 'terrain' || !(new Uint8Array(header)[PNG_COLOUR.at] & PNG_COLOUR.flag);
}
