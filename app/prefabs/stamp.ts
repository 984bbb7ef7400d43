// A stamp is a paste of a prefab that has been turned, moved and stood on the ground.
import { pasteObjects } from '../edits/clipboard-paste';
import { drapePaths, type Surface } from '../edits/drape';
import { halfWidthAt, level } from '../edits/roads/lines';
import { mergeNodes } from '../edits/roads/merge';
import { layOverSurface } from '../edits/roads/relay';
import { rotateObjects, translateObjects } from '../edits/transform';
import { between, groundDistance, origin } from '../maths/vectors';
import { LIMITS } from '../scene/limits';
import { exists, findById } from '../scene/lookup';
import type { ObjectRef, Point, Scene } from '../scene/types';
import type { StampDraft } from './draft';
import { withTypesOf } from './own-types';
import { placedIn, terrainOf, withHeights } from './prefab';

/** A level is walked in strides of this many metres, or in so many longer ones, and may climb so steeply. */
const [STRIDE, MOST_STRIDES, CLIMB] = [4, 24, 0.15];

/** `prefab` is for the scene's driving side. Throws if the scene would grow past its limits. */
export function stampPrefab(
  target: Scene,
  prefab: Scene,
  { pose, joins }: Pick<StampDraft, 'pose' | 'joins'>,
  surfaceFor: (halfWidth: number) => Surface = () => terrainOf(target),
): { scene: Scene; objects: ObjectRef[] } {
  const objects = placedIn(prefab);
  const turned = rotateObjects(withTypesOf(target, prefab), objects, origin(), pose.heading);
  const moved = translateObjects(turned, objects, level(pose.position));
  const stood = withHeights(moved, (point, node) => {
    const near = target.backdrops.length > 0 ? walked(pose.position, point, surfaceFor(0)) : point;
    return point.y + surfaceFor(node && !node.elevation ? halfWidthAt(moved, node.id) : 0)(near).y;
  });
  const pasted = pasteObjects(target, { scene: stood, objects }, undefined, { inPlace: true });

  // A paste adds its records at the end, in their order.
  const newIds = new Map(prefab.nodes.map(({ id }, at) => [id, pasted.scene.nodes[target.nodes.length + at].id]));
  let scene = joins.reduce((next, { end, host }) => mergeNodes(next, newIds.get(end)!, host), pasted.scene);
  const newRoads = (from: Scene) => from.roads.filter(({ id }) => !findById(target.roads, id));
  if (target.terrain || target.backdrops.length > 0) {
    scene = layOverSurface(scene, newRoads(scene), surfaceFor);
    scene = drapePaths(scene, scene.paths.slice(target.paths.length), surfaceFor(0));
  }
  return {
    scene: withCredit(scene, prefab.settings.credit),
    objects: [
      ...newRoads(scene).map(({ id }) => ({ kind: 'roads' as const, id })),
      ...pasted.objects.filter((ref) => ref.kind !== 'roads' && exists(scene, ref)),
    ],
  };
}

/** Following the surface finds a hillside, and keeps under bridges and roofs. */
function walked(from: Point, to: Point, surface: Surface): Point {
  const metres = groundDistance(from, to);
  const strides = Math.min(MOST_STRIDES, Math.ceil(metres / STRIDE));
  let point = from;
  for (let stride = 1; stride <= strides; stride++)
    point = surface({ ...between(from, to, stride / strides), y: point.y + (CLIMB * metres) / strides });
  return point;
}

/** A piece of someone's map keeps its credit. */
function withCredit(scene: Scene, credit: string | undefined): Scene {
  const { credit: own = '' } = scene.settings;
  if (!credit || own.includes(credit)) return scene;
  const both = `${own} ${credit}`.trim();
  if (both.length > LIMITS.creditLength)
    throw new Error(`With the prefab's, the scene's credit would be longer than ${LIMITS.creditLength} characters.`);
  return { ...scene, settings: { ...scene.settings, credit: both } };
}
