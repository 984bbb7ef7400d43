import { readScene, SceneError } from '../../app/scene/read';
import { withRunChoices } from '../../app/scene/run-choices';
import type { Scene } from '../../app/scene/types';
import { findVariant, viewOf } from '../../app/variants/views';
import { checked } from './arguments';
import type { LoadOptions, SceneSource } from './types';

export function sceneToRun(source: SceneSource, options: LoadOptions): Scene {
  const { variant, ...choices } = checked('loadTraffic', 'options', options);
  const base = sceneFrom(source);
  const scene = viewOf(base, variant === undefined ? variant : findVariant(base, variant).id);
  return withRunChoices(scene, choices);
}

function sceneFrom(source: SceneSource): Scene {
  if (source instanceof ArrayBuffer) return readScene(new Uint8Array(source));
  if (ArrayBuffer.isView(source)) return readScene(new Uint8Array(source.buffer, source.byteOffset, source.byteLength));
  if (typeof source === 'string') {
    if (/^[^{<]*\.json$/.test(source)) throw new SceneError("this is a file's name; pass what the file holds");
    return readText(source);
  }
  try {
    return readText(JSON.stringify(source ?? null));
  } catch (error) {
    // An object has no lines to point to.
    throw error instanceof SceneError ? new SceneError(error.message.replace(/^line 1, /gm, '')) : error;
  }
}

const readText = (text: string): Scene => readScene(new TextEncoder().encode(text));
