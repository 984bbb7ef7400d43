import isEqual from 'fast-deep-equal';
import { modelFilesOf } from '../../app/desktop/scene-models';
import { desktop } from '../desktop/desktop';
import { useDocument } from '../document/document';
import { forgetModels, reloadModel } from '../models/load';
import { checkModelAgain } from '../simulation/client';

/** Asks for a model's file, and gives the string to store in the scene: its absolute path. */
export const chooseModelFile = (orImage: boolean): Promise<string | undefined> => desktop.chooseModel(orImage);

export async function noteModelChange(file: string): Promise<void> {
  checkModelAgain(file, await reloadModel(file));
}

/** Main serves only the models that the open scene names, so it must hear of each change. */
export function keepModelsNamed(): void {
  let named: string[] = [];
  useDocument.subscribe(({ scene }) => {
    const files = modelFilesOf(scene);
    if (isEqual(files, named)) return;
    const dropped = named.filter((file) => !files.includes(file));
    desktop.nameModels((named = files));
    forgetModels(dropped);
  });
}
