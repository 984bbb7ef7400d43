// A top-down image as a model: a sheet one metre wide with its top to the north, so that its scale is its width.
import { Mesh, MeshBasicMaterial, PlaneGeometry, SRGBColorSpace, Texture, type Object3D } from 'three';
import { fetchModel } from './fetch-model';

/** Every graphics card takes a texture of this size, which fills 350 MB of its memory. */
const LONGEST_SIDE = 8192;

export async function readImage(file: string, signal: AbortSignal): Promise<{ root: Object3D; missing: string[] }> {
  const blob = await (await fetchModel(file, signal)).blob();
  const unreadable = (cause: unknown) => Promise.reject(new Error('It is not a whole PNG or JPEG image.', { cause }));
  const { width, height } = await sizeOf(blob).catch(unreadable);
  if (Math.max(width, height) > LONGEST_SIDE)
    throw new Error(
      `It is ${width} × ${height} pixels, and the limit is ${LONGEST_SIDE} a side. Scale it down or cut it into tiles.`,
    );
  const map = new Texture(await createImageBitmap(blob, { premultiplyAlpha: 'none' }).catch(unreadable));
  Object.assign(map, { colorSpace: SRGBColorSpace, anisotropy: 8, flipY: false, needsUpdate: true });
  // A bitmap's first row is its top.
  map.repeat.y = -1;
  map.offset.y = 1;
  const sheet = new PlaneGeometry(1, height / width).rotateX(-Math.PI / 2);
  // It gives way to a model's floor at the same height.
  const behind = { polygonOffset: true, polygonOffsetFactor: 1, polygonOffsetUnits: 4 };
  const root = new Mesh(sheet, new MeshBasicMaterial({ map, alphaTest: 0.5, ...behind }));
  root.userData.isImage = true;
  return { root, missing: [] };
}

/** From its header: an image that is never drawn is never decoded. */
function sizeOf(blob: Blob): Promise<{ width: number; height: number }> {
  const image = new Image();
  return new Promise<HTMLImageElement>((resolve, reject) =>
    Object.assign(image, { onload: () => resolve(image), onerror: reject, src: URL.createObjectURL(blob) }),
  ).finally(() => URL.revokeObjectURL(image.src));
}
