// A file names its models relative to itself. In the editor they are absolute, so that no Save As, undo or paste from
// another scene can leave one pointing at the wrong place.
import { dirname, relative, resolve } from 'node:path';
import { mapModelFiles } from '../../app/desktop/scene-models';
import { serverOf } from '../../app/desktop/servers';
import type { Scene } from '../../app/scene/types';

export const withForwardSlashes = (path: string): string => path.replaceAll('\\', '/');

export const withAbsoluteModels = (scene: Scene, sceneFile: string): Scene =>
  mapModelFiles(scene, (file) =>
    withForwardSlashes(serverOf(file) === undefined ? resolve(dirname(sceneFile), withForwardSlashes(file)) : file),
  );

/** A model on another Windows drive or on another computer has no relative path, and stays absolute. */
export const withRelativeModels = (scene: Scene, outputFile: string): Scene =>
  mapModelFiles(scene, (file) =>
    serverOf(file) === serverOf(resolve(outputFile))
      ? withForwardSlashes(relative(dirname(outputFile), file)) || '.'
      : file,
  );
