import { protocol } from 'electron';
import { MODEL_BYTES } from '../../app/art/gltf-file';
import { fileOfUrl, isImageFile, MODEL_SCHEME } from '../../app/desktop/model-url';
import { isReachable, UNREACHABLE } from '../../app/desktop/servers';
import { readBytes } from '../files/disk';
import { EDITOR_ORIGIN } from '../window/editor-protocol';
import { chosenServers } from './chosen-servers';
import type { ModelAccess } from './model-access';
import { withForwardSlashes } from './model-paths';

const IMAGE_BYTES = 256 * 1024 * 1024;
const headers = { 'Access-Control-Allow-Origin': EDITOR_ORIGIN, 'Cache-Control': 'no-store' };

/** A refusal's body is the reason, worded for the designer. */
export function serveModels(access: ModelAccess): void {
  protocol.handle(MODEL_SCHEME, async ({ url }) => {
    try {
      const file = fileOfUrl(url);
      if (!isReachable(file, chosenServers())) return new Response(`${file} ${UNREACHABLE}.`, { status: 403, headers });
      // Windows would follow a backslash hidden in an escape out of the model's folder.
      if (file !== withForwardSlashes(file) || !access.allows(file)) {
        const reason = access.isListed(file)
          ? 'is not a .gltf or .glb model, or a .png or .jpg image'
          : 'is not part of the open scene';
        return new Response(`${file} ${reason}.`, { status: 403, headers });
      }
      const bytes = await readBytes(file, isImageFile(file) ? IMAGE_BYTES : MODEL_BYTES);
      await access.admit(file, bytes);
      return new Response(bytes, { headers });
    } catch (error) {
      return new Response((error as Error).message, { status: 404, headers });
    }
  });
}
