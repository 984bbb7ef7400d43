// A model's address mirrors its absolute path, so that a loader finds its textures and buffers by relative address.
export const MODEL_SCHEME = 'greenwave-model';
const PREFIX = `${MODEL_SCHEME}://disk/`;

/** `file` is absolute, with forward slashes. */
export const urlOfFile = (file: string): string => PREFIX + file.split('/').map(encodeURIComponent).join('/');

/** The one to four bytes of a character in UTF-8. */
const ESCAPE = /%[0-7][\da-f]|%[cd][\da-f]%[89ab][\da-f]|%e[\da-f](%[89ab][\da-f]){2}|%f[0-4](%[89ab][\da-f]){3}/gi;

export const fileOfUrl = (url: string): string => new URL(url).pathname.slice(1).replace(ESCAPE, decoded);

/** Exporters often leave a bare "%" in a texture's name, so what spells no character stays as it is. */
function decoded(escape: string): string {
  try {
    return decodeURIComponent(escape);
  } catch {
    return escape;
  }
}

export const isImageFile = (file: string): boolean => /\.(png|jpe?g)$/i.test(file);

export const isBackdropFile = (file: string): boolean => isModelFile(file) || isImageFile(file);

export const isModelFile = (file: string): boolean => /\.(glb|gltf)$/i.test(file);
