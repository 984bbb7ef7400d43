import isEqual from 'fast-deep-equal';
import { urlOfFile } from '../../app/desktop/model-url';
import { modelFilesOf } from '../../app/desktop/scene-models';
import { desktop } from '../desktop/desktop';
import { useDocument } from '../document/document';

/** Asks for a glTF file, and gives the string to store in the scene: its absolute path. */
export const chooseModelFile = (): Promise<string | undefined> => desktop.chooseModel();

export const modelUrl = (file: string): string => urlOfFile(file);

/** Main serves only the models that the open scene names, so it must hear of each change. */
export function keepModelsNamed(): void {
  let named: string[] = [];
  useDocument.subscribe(({ scene }) => {
    const files = modelFilesOf(scene);
    if (!isEqual(files, named)) desktop.nameModels((named = files));
  });
}
