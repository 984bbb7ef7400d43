// A model's address mirrors its absolute path, so that a loader finds its textures and buffers by relative address.
export const MODEL_SCHEME = 'greenwave-model';
const PREFIX = `${MODEL_SCHEME}://disk/`;

/** `file` is absolute, with forward slashes. */
export const urlOfFile = (file: string): string => PREFIX + file.split('/').map(encodeURIComponent).join('/');

export const fileOfUrl = (url: string): string =>
  new URL(url).pathname
    .slice(1)
    // Exporters often leave a bare "%" in a texture's name, so only well-formed escapes are decoded.
    .replace(/%[0-7][0-9a-f]|%[c-f][0-9a-f](%[89ab][0-9a-f])+/gi, (escapes) => decodeURIComponent(escapes));

export const isImageFile = (file: string): boolean => /\.(png|jpe?g)$/i.test(file);

export const isBackdropFile = (file: string): boolean => isModelFile(file) || isImageFile(file);

export const isModelFile = (file: string): boolean => /\.(glb|gltf)$/i.test(file);
