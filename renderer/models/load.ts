// The designer's models, read once each and shared by everything that shows them.
import { useEffect } from 'react';
import { Box3, Mesh, Texture, Vector3, type Material, type Object3D } from 'three';
import { create } from 'zustand';
import type { Point } from '../../app/scene/types';
import { useDocument } from '../document/document';
import { notify } from '../notices/notices';

export interface Model {
  root: Object3D;
  bounds: Box3;
  size: Point;
}

export type ModelStatus = { state: 'loading' } | ({ state: 'ready' } & Model) | { state: 'failed'; reason: string };

const LOADING: ModelStatus = { state: 'loading' };

export const useModels = create<{ statuses: ReadonlyMap<string, ModelStatus> }>(() => ({ statuses: new Map() }));

/** Aborted when another scene opens: what was being read for the last one is of no use, and is no longer served. */
let reading = new AbortController();

const baseName = (file: string): string => file.split('/').at(-1)!;

function setStatus(file: string, status: ModelStatus): void {
  release(useModels.getState().statuses.get(file));
  useModels.setState(({ statuses }) => ({ statuses: new Map(statuses).set(file, status) }));
}

/** Reads the file afresh, so choosing a model again picks up a new export of it. Rejects with the reason. */
export async function inspectModel(file: string): Promise<Model> {
  const { signal } = reading;
  const { readGltf } = await import('./read-gltf');
  const { root, missing } = await readGltf(file, signal);
  signal.throwIfAborted();
  const bounds = new Box3().setFromObject(root, true);
  if (bounds.isEmpty()) throw new Error('It holds no meshes.');
  if (missing.length > 0)
    notify('error', `${baseName(file)} is drawn without some textures`, `Could not read ${missing.join(', ')}.`);
  const { x, y, z } = bounds.getSize(new Vector3());
  const model = { root, bounds, size: { x, y, z } };
  setStatus(file, { state: 'ready', ...model });
  return model;
}

/** Starts reading a model that the scene names, unless that has been done. */
export function requestModel(file: string): void {
  if (useModels.getState().statuses.has(file)) return;
  setStatus(file, LOADING);
  const { signal } = reading;
  inspectModel(file).catch(({ message: reason }: Error) => {
    if (signal.aborted) return;
    setStatus(file, { state: 'failed', reason });
    const isVehicle = useDocument.getState().scene.vehicleTypes.some(({ model }) => model?.file === file);
    notify(
      'error',
      `Could not load ${baseName(file)}`,
      isVehicle ? `${reason} Its built-in body is drawn instead.` : reason,
    );
  });
}

export function useModelStatus(file: string | undefined): ModelStatus | undefined {
  const status = useModels(({ statuses }) => (file === undefined ? undefined : statuses.get(file)));
  useEffect(() => {
    if (file !== undefined && !status) requestModel(file);
  }, [file, status]);
  return file === undefined ? undefined : (status ?? LOADING);
}

function release(status: ModelStatus | undefined): void {
  if (status?.state !== 'ready') return;
  status.root.traverse((object) => {
    if (!(object instanceof Mesh)) return;
    const material = object.material as Material;
    for (const value of Object.values(material)) if (value instanceof Texture) value.dispose();
    material.dispose();
    object.geometry.dispose();
  });
}

// Opening a scene reads its models from the disk again.
useDocument.subscribe(({ generation }, before) => {
  if (generation === before.generation) return;
  reading.abort(new Error('Another scene was opened.'));
  reading = new AbortController();
  useModels.getState().statuses.forEach(release);
  useModels.setState({ statuses: new Map() });
});
