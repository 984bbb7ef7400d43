import { Building2, FileBox, Plus } from 'lucide-react';
import { addBackdrop, fileName, firstScaleOf } from '../../app/edits/backdrops';
import type { Added } from '../../app/edits/paths';
import { addRoadType } from '../../app/edits/road-types';
import { addModelVehicle, addVehicleType } from '../../app/edits/vehicle-types';
import { scaled } from '../../app/maths/vectors';
import type { SceneList } from '../../app/scene/types';
import { currentScene, edit } from '../document/document';
import { select } from '../document/selection';
import { chooseModelFile } from '../files/model-files';
import { inspectModel, type Model } from '../models/load';
import { notify } from '../notices/notices';
import { messageOf } from '../ui/format';
import { cornersOf } from '../viewport/backdrop/surface';
import { framePoints } from '../viewport/camera/camera-state';
import type { Command } from './command';

const menu = { name: 'Create', group: 'assets' } as const;

/** Asks for a model and loads it. Undefined if the designer cancels, or has been told why it cannot be used. */
export async function chooseModel(orImage = false): Promise<(Model & { file: string }) | undefined> {
  const file = await chooseModelFile(orImage);
  if (file === undefined) return undefined;
  try {
    return { file, ...(await inspectModel(file)) };
  } catch (error) {
    notify('error', `${fileName(file)} cannot be used`, messageOf(error));
    return undefined;
  }
}

function add(label: string, kind: SceneList, { scene, id }: Added): void {
  edit(label, () => scene);
  select([{ kind, id }]);
}

export const addVehicleTypeCommand: Command = {
  id: 'create.vehicle-type',
  title: 'Add Vehicle Type',
  icon: Plus,
  menu,
  run: () => add('Add Vehicle Type', 'vehicleTypes', addVehicleType(currentScene())),
};

export const addRoadTypeCommand: Command = {
  id: 'create.road-type',
  title: 'Add Road Type',
  icon: Plus,
  menu: { name: 'Road', group: 'types' },
  run: () => add('Add Road Type', 'roadTypes', addRoadType(currentScene())),
};

export const addVehicleModelCommand: Command = {
  id: 'create.vehicle-model',
  title: 'Add Vehicle Model…',
  icon: FileBox,
  menu,
  run: async () => {
    const model = await chooseModel();
    if (model) add('Add Vehicle Model', 'vehicleTypes', addModelVehicle(currentScene(), model.file, model.size));
  },
};

export function addBackdropFrom(file: string, { bounds }: Model): void {
  add('Add Backdrop', 'backdrops', addBackdrop(currentScene(), file));
  // A level may lie far from its origin, or be so large that the camera is inside it.
  framePoints(cornersOf(bounds).map((corner) => scaled(corner, firstScaleOf(file))));
}

export const addBackdropCommand: Command = {
  id: 'create.backdrop',
  title: 'Add Backdrop…',
  icon: Building2,
  menu,
  run: async () => {
    const model = await chooseModel(true);
    if (model) addBackdropFrom(model.file, model);
  },
};

export const assetCommands: Command[] = [
  addRoadTypeCommand,
  addVehicleTypeCommand,
  addVehicleModelCommand,
  addBackdropCommand,
];
