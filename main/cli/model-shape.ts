// Loaded only for a scene that has models, since it brings the glTF reader with it.
import type { Shape } from '../../app/art/shape';
import { readShape } from '../../sim/threads/read-shape';
import { printError } from './terminal';

export const shapeOrWarning = (model: string): Promise<Shape | void> =>
  readShape(model).catch(({ message }: Error) =>
    printError(`greenwave: lanes were not checked against ${model}. ${message}`),
  );
