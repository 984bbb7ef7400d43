// Drives the tools as a designer would, with no window: places are given in the scene and pointed at through a camera.
import { OrthographicCamera, PerspectiveCamera, Plane, Ray, Vector3 } from 'three';
import { onTestFinished } from 'vitest';
import { createScene } from '../../app/scene/complete';
import { cameraLens } from '../../renderer/tools/camera-lens';
import { currentScene, loadScene, useDocument } from '../../renderer/document/document';
import { select, useSelection } from '../../renderer/document/selection';
import { ToolController, useFeedback } from '../../renderer/tools/controller';
import { gizmoFor } from '../../renderer/tools/select/gizmo';
import { setTool, useTool } from '../../renderer/tools/tool-state';

export const [WIDTH, HEIGHT] = [1200, 800];

export function lensFrom(view) {
  const across = { above: 150, close: 60 }[view];
  const camera = across
    ? new OrthographicCamera(-across, across, (across * HEIGHT) / WIDTH, (-across * HEIGHT) / WIDTH, 1, 2000)
    : new PerspectiveCamera(50, WIDTH / HEIGHT, 0.5, 50_000);
  camera.position.fromArray(across ? [0, 500, 0] : { angled: [60, 150, 180], street: [10, 4, 60] }[view]);
  if (across) camera.up.set(0, 0, -1);
  camera.lookAt(0, 0, 0);
  return cameraLens(camera, WIDTH, HEIGHT);
}

/** A level that rises a metre in ten towards the east. */
export function slope({ origin, direction }) {
  const plane = new Plane(new Vector3(-0.1, 1, 0).normalize(), 0);
  const hit = new Ray(new Vector3().copy(origin), new Vector3().copy(direction)).intersectPlane(plane, new Vector3());
  return hit ? { point: { x: hit.x, y: hit.y, z: hit.z }, backdropId: 'level' } : undefined;
}

/** `[x, z]`, or `[x, z, y]` for a point off the ground. */
export const at = ([x, z, y = 0]) => ({ x, y, z });
export const line = (id, places, rest = {}) => ({
  id,
  waypoints: places.map((place, index) => ({ ...at(place), id: `${id}${index}` })),
  ...rest,
});
export const placesOf = (path) =>
  path.waypoints.map(({ x, y, z }) => (y ? [x, z, y] : [x, z]).map((value) => Math.round(value * 10) / 10 + 0));

export const scene = currentScene;
export const selected = () => useSelection.getState().objects.map(({ id }) => id);
export const undoSteps = () => useDocument.getState().past.map(({ label }) => label);
export const hint = () => useTool.getState().hint;
export const feedback = () => useFeedback.getState().feedback;
export const activeTool = () => useTool.getState().active;

export function handsOn(source = {}, { tool = 'move', view = 'angled', backdropAt = () => undefined, bodies } = {}) {
  loadScene(createScene(source));
  setTool(tool);
  const controller = new ToolController();
  onTestFinished(() => controller.dispose());
  const lens = lensFrom(view);
  const surroundings = {
    backdropAt,
    bodies: () => bodies,
    frame: () => undefined,
    snapSteps: () => ({ snapMove: 5, snapRotate: 15, snapScale: 0.5 }),
  };
  const pointer = (place, keys = {}) => {
    const pixel = Array.isArray(place) ? lens.project(at(place)) : place;
    return { pixel, ray: lens.rayAt(pixel), lens, shift: false, ctrl: false, ...keys, surroundings };
  };
  const hands = {
    controller,
    lens,
    move: (place, keys) => controller.move(pointer(place, keys)),
    press: (place, keys) => controller.press(pointer(place, keys)),
    release: (place, keys) => controller.release(pointer(place, keys)),
    key: (key) => controller.key(key),
    click(place, keys) {
      hands.move(place, keys);
      hands.press(place, keys);
      hands.release(place, keys);
    },
    clicks: (...places) => places.forEach((place) => hands.click(place)),
    doubleClick(place) {
      hands.clicks(place, place);
      controller.doubleClick(pointer(place));
    },
    drag(from, to, keys) {
      hands.press(from, keys);
      hands.move([-77, -55], keys);
      hands.move(to, keys);
      hands.release(to, keys);
    },
    gizmo: () => gizmoFor(scene(), useSelection.getState().objects, activeTool(), lens),
  };
  return hands;
}

export const town = {
  paths: [
    line('a', [
      [-100, 0],
      [0, 0],
      [100, 0],
    ]),
    line('b', [
      [40, -60],
      [40, 60],
    ]),
  ],
  crossings: [{ id: 'lights', position: at([-50, 50]) }],
  spawners: [{ id: 'cars', on: 'b', interval: { min: 3, max: 6 } }],
};
export const choose = (kind, ...ids) => select(ids.map((id) => ({ kind, id })));
