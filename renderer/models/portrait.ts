// Draws a vehicle type into a plain canvas. All previews share one small renderer, made when the first is drawn.
import { DirectionalLight, HemisphereLight, MathUtils, PerspectiveCamera, Scene, Vector3, WebGLRenderer } from 'three';
import { bodyScale } from '../../app/meshes/vehicle-bodies';
import { paintOf } from '../../app/meshes/vehicle-paints';
import type { VehicleType } from '../../app/scene/types';
import { POSE } from '../../sim/protocol/frame';
import { SKY_LIGHT, SUN, SUN_LIGHT } from '../viewport/ground/daylight';
import { Batch } from '../viewport/vehicles/batch';
import { bodyPart, shadowPart, shadowScale } from '../viewport/vehicles/parts';
import { flattenModel, fittedSize } from './flatten';
import type { Model } from './load';

export const PORTRAIT = { width: 384, height: 240 };
const FIELD_OF_VIEW = 20;
/** From the sunny side, ahead of the vehicle. */
const TOWARD_CAMERA = new Vector3(-0.76, 0.36, 0.6).normalize();

let shared: WebGLRenderer | undefined;

/** There is none while the graphics driver starts again. */
function workingRenderer(): WebGLRenderer | undefined {
  if (shared?.getContext().isContextLost() === false) return shared;
  shared?.dispose();
  const canvas = new OffscreenCanvas(PORTRAIT.width, PORTRAIT.height);
  const context = canvas.getContext('webgl2', { alpha: true, antialias: true });
  return (shared = context ? new WebGLRenderer({ alpha: true, canvas, context }) : undefined);
}

/** Gives false if it could not be drawn just now. */
export function drawPortrait(
  canvas: HTMLCanvasElement,
  type: VehicleType,
  model: Model | undefined,
  paint = paintOf(type.shape, 0),
): boolean {
  const renderer = workingRenderer();
  if (!renderer) return false;
  const fitted = model && type.model && { parts: flattenModel(model, type.model), size: fittedSize(model, type.model) };
  const size = fitted?.size ?? type;
  const pose = new Float32Array(POSE.stride);
  const body = new Batch(fitted?.parts ?? [bodyPart(type.shape)]);
  const shadow = new Batch([shadowPart()]);
  body.place(pose, 0, fitted ? [1, 1, 1] : bodyScale(type), paint, 0);
  shadow.place(pose, 0, shadowScale(size));

  const sun = new DirectionalLight(...SUN_LIGHT);
  sun.position.copy(SUN);
  const camera = new PerspectiveCamera(FIELD_OF_VIEW, PORTRAIT.width / PORTRAIT.height);
  const reach = Math.max(0.34 * Math.hypot(size.length, size.width, size.height), 0.85 * size.height);
  const distance = reach / Math.tan(MathUtils.degToRad(FIELD_OF_VIEW / 2));
  const centre = new Vector3(0, size.height * 0.36, 0);
  camera.position.copy(centre).addScaledVector(TOWARD_CAMERA, distance);
  camera.lookAt(centre);
  Object.assign(camera, { near: distance / 4, far: distance * 2 }).updateProjectionMatrix();

  for (const batch of [body, shadow]) batch.finish();
  renderer.render(new Scene().add(body, shadow, sun, new HemisphereLight(...SKY_LIGHT)), camera);
  const context = canvas.getContext('2d')!;
  context.clearRect(0, 0, PORTRAIT.width, PORTRAIT.height);
  context.drawImage(renderer.domElement, 0, 0);
  for (const batch of [body, shadow]) batch.release();
  return !renderer.getContext().isContextLost();
}
