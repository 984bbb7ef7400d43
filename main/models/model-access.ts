// Decides which files the page may read: the open scene's models, and the textures and buffers that those name.
import { addressesOf, isTextureFile, partsOf, resourceOf } from '../../app/art/gltf-file';
import { isBackdropFile, isModelFile } from '../../app/desktop/model-url';
import { bufferFileOf } from '../../sim/threads/model-buffers';

export class ModelAccess {
  private named = new Set<string>();
  private readonly chosen = new Set<string>();
  private readonly resources = new Map<string, Set<string>>();

  /** `onFiles` hears of each named model's files, whenever they may have become others. */
  constructor(private readonly onFiles?: (filesOf: Map<string, string[]>) => void) {}

  name(files: string[]): void {
    this.named = new Set(files);
    this.report();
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
    if (this.isListed(file) && isBackdropFile(file)) return true;
    return [...this.resources].some(([model, files]) => this.isListed(model) && files.has(file));
  }

  /**
   * Call with each file before it is served: a loader asks for a model's resources only after the model. Rejects one
   * that would take some other file for its vertices.
   */
  async admit(file: string, bytes: Buffer): Promise<void> {
    if (!this.isListed(file) || !isModelFile(file)) return;
    const { buffers, files } = resourcesOf(file, bytes);
    for (const uri of buffers) await bufferFileOf(file, uri);
    this.resources.set(file, new Set(files));
    this.report();
  }

  private report(): void {
    const models = [...this.named].filter(isBackdropFile);
    this.onFiles?.(new Map(models.map((model) => [model, [model, ...(this.resources.get(model) ?? [])]])));
  }
}

function resourcesOf(model: string, bytes: Buffer): { buffers: string[]; files: string[] } {
  try {
    const { json } = partsOf(bytes);
    const filesAt = (uris: string[]) => uris.flatMap((uri) => resourceOf(model, uri) ?? []);
    const buffers = addressesOf(json.buffers);
    return { buffers, files: [...filesAt(buffers), ...filesAt(addressesOf(json.images)).filter(isTextureFile)] };
  } catch {
    // The loader is about to meet the same fault, and tells the designer.
    return { buffers: [], files: [] };
  }
}
