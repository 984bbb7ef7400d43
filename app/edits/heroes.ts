// A hero's route. Its start counts as point −1.
import { LIMITS } from '../scene/limits';
import type { Hero, Point, Scene } from '../scene/types';
import { updateRecords } from './objects';
import { storable } from './storable';

export const START = -1;

export const isRouteFull = ({ route }: Hero): boolean => route.length >= LIMITS.heroPoints;

export const insertRoutePoint = (scene: Scene, heroId: string, index: number, point: Point): Scene =>
  updateRecords(scene, 'heroes', [heroId], (hero) => {
    if (!isRouteFull(hero)) hero.route.splice(index, 0, storable(point));
  });

export const moveRoutePoint = (scene: Scene, heroId: string, index: number, point: Point): Scene =>
  updateRecords(scene, 'heroes', [heroId], (hero) => {
    if (index === START) hero.position = storable(point);
    else hero.route[index] = storable(point);
  });

export const removeRoutePoint = (scene: Scene, heroId: string, index: number): Scene =>
  updateRecords(scene, 'heroes', [heroId], ({ route }) => route.splice(index, 1));
