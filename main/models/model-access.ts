// Decides which files the page may read: the open scene's models, and the textures and buffers that those name.
import { fileOfUrl, isModelFile, urlOfFile } from '../../app/desktop/model-url';
import { withForwardSlashes } from './model-paths';

/** All that a model may name outside its own folder. */
const SHARED_RESOURCE = /\.(bin|png|jpe?g|webp|avif|ktx2)$/i;
const GLB_JSON_START = 20;

export class ModelAccess {
  private named = new Set<string>();
  private readonly chosen = new Set<string>();
  private readonly resources = new Map<string, Set<string>>();

  name(files: string[]): void {
    this.named = new Set(files);
  }

  /** A model is read once before it is added to the scene, to check and measure it. */
  choose(file: string): void {
    this.chosen.add(file);
  }

  forgetChosen(): void {
    this.chosen.clear();
  }

  isListed = (file: string): boolean => this.named.has(file) || this.chosen.has(file);

  allows(file: string): boolean {
    if (this.isListed(file) && isModelFile(file)) return true;
    return [...this.resources].some(([model, files]) => this.isListed(model) && files.has(file));
  }

  /** Call with each file as it is served: a loader asks for a model's resources only after the model. */
  served(file: string, bytes: Buffer): void {
    if (this.isListed(file) && isModelFile(file)) this.resources.set(file, new Set(resourcesOf(file, bytes)));
  }
}

function resourcesOf(model: string, bytes: Buffer): string[] {
  const folder = model.slice(0, model.lastIndexOf('/') + 1);
  try {
    const binary = bytes.toString('latin1', 0, 4) === 'glTF';
    const json = binary ? bytes.subarray(GLB_JSON_START, GLB_JSON_START + bytes.readUInt32LE(12)) : bytes;
    const { buffers = [], images = [] } = JSON.parse(new TextDecoder().decode(json));
    return [...buffers, ...images]
      .flatMap(({ uri }: { uri?: string }) => (uri && !uri.startsWith('data:') ? uri : []))
      .map((uri) => fileOfUrl(urlOfFile(folder) + withForwardSlashes(uri)))
      .filter((file) => (file.startsWith(folder) && !file.includes('/../')) || SHARED_RESOURCE.test(file));
  } catch {
    // The loader is about to meet the same fault, and tells the designer.
    return [];
  }
}
