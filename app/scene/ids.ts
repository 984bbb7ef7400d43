import { SCENE_LISTS, type Scene } from './types';

/** Returns a function that makes readable ids ("path-3"), unique in the scene and among those it has made. */
export function idMaker(scene: Scene): (stem: string) => string {
  const taken = new Set<string>();
  for (const list of SCENE_LISTS) for (const { id } of scene[list]) taken.add(id);
  for (const path of scene.paths) for (const { id } of path.waypoints) taken.add(id);
  return idMakerAvoiding(taken);
}

export function idMakerAvoiding(taken: Set<string>): (stem: string) => string {
  const lastNumber = new Map<string, number>();
  return (stem) => {
    let number = lastNumber.get(stem) ?? 0;
    do number++;
    while (taken.has(`${stem}-${number}`));
    lastNumber.set(stem, number);
    taken.add(`${stem}-${number}`);
    return `${stem}-${number}`;
  };
}
