// The designer's models, shared by everything that shows them, and read again when their files change.
import { useEffect } from 'react';
import { Box3, Mesh, Texture, Vector3, type Material, type Object3D } from 'three';
import { create } from 'zustand';
import { isImageFile } from '../../app/desktop/model-url';
import { fileName } from '../../app/edits/backdrops';
import type { Point } from '../../app/scene/types';
import { useDocument } from '../document/document';
import { dismissNotice, notify, useNotices } from '../notices/notices';

export interface Model {
  root: Object3D;
  bounds: Box3;
  size: Point;
  /** The textures that could not be read. */
  missing: string[];
}

export type ModelStatus =
  | { state: 'loading' }
  /** `stale` is why the file as it is now could not take this one's place. */
  | ({ state: 'ready'; stale?: string } & Model)
  | { state: 'failed'; reason: string };

const LOADING: ModelStatus = { state: 'loading' };

export const useModels = create<{ statuses: ReadonlyMap<string, ModelStatus> }>(() => ({ statuses: new Map() }));

/** Each file's latest read. It is aborted by a newer one, or when the file is no longer wanted. */
const reads = new Map<string, AbortController>();
/** The id of the notice that says what is wrong with a file, until it is put right. */
const complaints = new Map<string, number>();

const statusOf = (file: string) => useModels.getState().statuses.get(file);

function setStatus(file: string, status: ModelStatus): void {
  useModels.setState(({ statuses }) => ({ statuses: new Map(statuses).set(file, status) }));
}

function complain(file: string, title: string, detail: string): void {
  withdrawComplaint(file);
  notify('error', title, detail);
  complaints.set(file, useNotices.getState().notices.at(-1)!.id);
}

function withdrawComplaint(file: string): void {
  if (complaints.has(file)) dismissNotice(complaints.get(file)!);
  complaints.delete(file);
}

function startRead(file: string): AbortSignal {
  reads.get(file)?.abort(new Error('It changed while it was being read.'));
  return reads.set(file, new AbortController()).get(file)!.signal;
}

/** `shown` is the model that it would replace, which is better than one that has lost textures. */
async function read(file: string, signal: AbortSignal, shown?: Model): Promise<Model> {
  const reader = isImageFile(file) ? (await import('./read-image')).readImage : (await import('./read-gltf')).readGltf;
  const { root, missing } = await reader(file, signal);
  const bounds = new Box3().setFromObject(root, true);
  try {
    signal.throwIfAborted();
    if (bounds.isEmpty()) throw new Error('It holds no meshes.');
    if (shown?.missing.length === 0 && missing.length > 0)
      throw new Error(`It needs ${missing.join(', ')}, which could not be read.`);
  } catch (error) {
    release(root);
    throw error;
  }
  withdrawComplaint(file);
  if (missing.length > 0)
    complain(file, `${fileName(file)} is drawn without some textures`, `Could not read ${missing.join(', ')}.`);
  const { x, y, z } = bounds.getSize(new Vector3());
  const [before, model] = [statusOf(file), { root, bounds, size: { x, y, z }, missing }];
  setStatus(file, { state: 'ready', ...model });
  if (before?.state === 'ready') release(before.root);
  return model;
}

/** Reads a file that the designer has chosen. Rejects with the reason. */
export const inspectModel = (file: string): Promise<Model> => read(file, startRead(file));

/** Reads a model that the scene names, and tells the designer if that fails. Gives whether it was read. */
async function load(file: string): Promise<boolean> {
  const [before, signal] = [statusOf(file), startRead(file)];
  const shown = before?.state === 'ready' ? before : undefined;
  try {
    await read(file, signal, shown);
    return true;
  } catch (error) {
    if (signal.aborted) return false;
    const reason = (error as Error).message;
    const isVehicle = useDocument.getState().scene.vehicleTypes.some(({ model }) => model?.file === file);
    const instead = shown
      ? ' The last good version stays on show.'
      : isVehicle
        ? ' Its built-in body is drawn instead.'
        : '';
    setStatus(file, shown ? { ...shown, stale: reason } : { state: 'failed', reason });
    complain(file, `Could not ${shown ? 'reload' : 'load'} ${fileName(file)}`, reason + instead);
    return false;
  }
}

/** Starts reading a model that the scene names, unless that has been done. */
export function requestModel(file: string): void {
  if (statusOf(file)) return;
  setStatus(file, LOADING);
  void load(file);
}

/** For a file that has changed. Gives whether the new version is the one on show. */
export const reloadModel = async (file: string): Promise<boolean> => !statusOf(file) || load(file);

export function useModelStatus(file: string | undefined): ModelStatus | undefined {
  const status = useModels(({ statuses }) => (file === undefined ? undefined : statuses.get(file)));
  useEffect(() => {
    if (file !== undefined && !status) requestModel(file);
  }, [file, status]);
  return file === undefined ? undefined : (status ?? LOADING);
}

/** Frees models that the scene no longer names. Their files are no longer watched, so an undo reads them afresh. */
export function forgetModels(files: string[]): void {
  if (files.length === 0) return;
  const statuses = new Map(useModels.getState().statuses);
  for (const file of files) {
    const status = statuses.get(file);
    if (status?.state === 'ready') release(status.root);
    reads.get(file)?.abort(new Error('It is no longer part of the open scene.'));
    withdrawComplaint(file);
    for (const known of [statuses, reads]) known.delete(file);
  }
  useModels.setState({ statuses });
}

function release(root: Object3D): void {
  root.traverse((object) => {
    if (!(object instanceof Mesh)) return;
    const material = object.material as Material;
    for (const value of Object.values(material)) if (value instanceof Texture) value.dispose();
    material.dispose();
    object.geometry.dispose();
  });
}

// Opening a scene reads its models from the disk again.
useDocument.subscribe(({ generation }, before) => {
  if (generation !== before.generation) forgetModels([...reads.keys()]);
});
