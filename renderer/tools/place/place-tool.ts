// A click builds one place or gives a building a use, and a drag does the same with a brush.
import { addPlace, PlaceStroke, plotAt, setUses } from '../../../app/edits/places';
import { between, groundDistance } from '../../../app/maths/vectors';
import { pickBuilding } from '../../../app/picking/pick-building';
import { isPickable } from '../../../app/picking/pick-path';
import { buildingOn } from '../../../app/places/lots';
import { LIMITS } from '../../../app/scene/limits';
import { capacityOf } from '../../../app/scene/places';
import type { Point, Scene } from '../../../app/scene/types';
import { currentScene } from '../../document/document';
import { notify } from '../../notices/notices';
import { countOf } from '../../ui/format';
import { commit } from '../commit';
import { landingOf, ringOnGround } from '../surface';
import type { Drag, Feedback, Pointer, Tool } from '../tool';
import { hintOf, mentionOf } from '../wording';
import { USE_WORDS, usePlaceOptions } from './options';

/** Near the horizon a twitch of the hand covers kilometres; such a leap is not painted. */
const MOST_DABS = 40;

const buildingUnder = (pointer: Pointer) => pickBuilding(currentScene(), pointer, isPickable);
const brushRound = (centre: Point) => [ringOnGround(currentScene(), centre, usePlaceOptions.getState().width / 2)];

function welcomeCitizens(before: Scene, { settings: { city } }: Scene): void {
  if (before.settings.city.citizens > 0 || city.citizens === 0) return;
  const detail = 'More come with each home. Give them workplaces, shops and leisure to go to, then press Play.';
  notify('info', `${countOf(city.citizens, 'citizen')} moved in`, detail);
}

function siteAt(point: Point) {
  const scene = currentScene();
  const plot = plotAt(scene, point, usePlaceOptions.getState());
  const isFull = scene.buildings.length >= LIMITS.buildings;
  return { plot, refusal: isFull ? 'The scene can hold no more buildings' : undefined };
}

function hover(pointer: Pointer | undefined): Feedback {
  const { noun, holds } = USE_WORDS[usePlaceOptions.getState().use];
  const building = pointer && buildingUnder(pointer);
  if (building) {
    const hovered = { kind: 'buildings' as const, id: building.id };
    const hint = hintOf(
      `Click to make ${mentionOf(currentScene(), hovered)} a ${noun}`,
      'Drag from it to change all under the brush',
    );
    return { hint, hovered, cursor: 'pointer', ghost: { rings: brushRound(building.position) } };
  }
  const hint =
    currentScene().roads.length > 0
      ? hintOf(`Click to build a ${noun}`, 'Drag along roads to build many', 'Esc ends')
      : 'Places stand beside roads: press T to draw one';
  const point = pointer && landingOf(pointer);
  if (!point) return { hint };
  const { plot, refusal } = siteAt(point);
  const ghost = buildingOn(plot, '');
  const readout = hintOf(countOf(capacityOf(ghost), holds), !plot.road && 'No street near');
  const brush: Feedback = { hint, cursor: 'crosshair', ghost: { rings: brushRound(point) } };
  if (refusal) return { ...brush, refusal };
  // Every stroke ends on ground that it has just filled, which is no fault to show in red.
  if (!plot.isFree) return { ...brush, readout: 'No room here' };
  return { ...brush, readout, ghost: { ...brush.ghost, building: ghost } };
}

function click(pointer: Pointer): void {
  const [scene, { use }] = [currentScene(), usePlaceOptions.getState()];
  const [building, point] = [buildingUnder(pointer), landingOf(pointer)];
  if (building) commit('Set Use', setUses(scene, new Map([[building.id, use]])));
  else if (point) {
    const { plot, refusal } = siteAt(point);
    if (!refusal && plot.isFree) commit('Add Place', addPlace(scene, plot));
  }
  welcomeCitizens(scene, currentScene());
}

function startDrag(pressed: Pointer): Drag | undefined {
  const [start, options] = [currentScene(), usePlaceOptions.getState()];
  const building = buildingUnder(pressed);
  let last = building?.position ?? landingOf(pressed);
  if (!last) return undefined;
  const stroke = new PlaceStroke(start, options, building !== undefined);
  const radius = options.width / 2;
  stroke.dab(last, radius);
  return {
    label: 'Paint Places',
    update(pointer) {
      const reached = landingOf(pointer) ?? last!;
      const dabs = Math.ceil((3 * groundDistance(last!, reached)) / radius);
      for (let dab = dabs > MOST_DABS ? dabs : 1; dab <= dabs; dab++)
        stroke.dab(between(last!, reached, dab / dabs), radius);
      last = reached;
      const readout = countOf(stroke.built.length + stroke.converted.size, USE_WORDS[options.use].noun);
      return {
        scene: stroke.scene,
        feedback: { hint: 'Esc cancels', cursor: 'crosshair', readout, ghost: { rings: brushRound(reached) } },
      };
    },
    drop: () => void welcomeCitizens(start, stroke.scene),
  };
}

export const placeTool = (): Tool => ({ hover, click, startDrag });
