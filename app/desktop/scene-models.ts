import type { Scene } from '../scene/types';

export const modelFilesOf = ({ backdrops, vehicleTypes }: Scene): string[] => [
  ...backdrops.map(({ file }) => file),
  ...vehicleTypes.flatMap(({ model }) => model?.file ?? []),
];

export const mapModelFiles = (scene: Scene, change: (file: string) => string): Scene => ({
  ...scene,
  backdrops: scene.backdrops.map((backdrop) => ({ ...backdrop, file: change(backdrop.file) })),
  vehicleTypes: scene.vehicleTypes.map((type) =>
    type.model ? { ...type, model: { ...type.model, file: change(type.model.file) } } : type,
  ),
});
