// A scene's last export. It is in the user's settings, so that a scene from elsewhere cannot choose where we write.
import type { LastExport } from '../../app/export/options';
import { readSettings, remember } from '../settings/settings';

const SCENES_REMEMBERED = 200;

export class ExportMemory {
  /** Until the scene has a file. */
  private held: LastExport | undefined;

  constructor(private scenePath?: string) {}

  get last(): LastExport | undefined {
    return this.held ?? readSettings().exports.find(({ scene }) => scene === this.scenePath)?.last;
  }

  /** A file belongs to the scene that last wrote it, so that saving another does not write over it. */
  keep(last: LastExport): void {
    const scene = this.scenePath;
    this.held = scene === undefined ? last : undefined;
    const others = readSettings().exports.filter((other) => other.scene !== scene && other.last.path !== last.path);
    remember({ exports: [...(scene === undefined ? [] : [{ scene, last }]), ...others].slice(0, SCENES_REMEMBERED) });
  }

  stopOnSave(): void {
    const { last } = this;
    if (last) this.keep({ ...last, onSave: false });
  }

  /** A first save takes the memory along. A copy under another name starts with none, as does the scene that it replaces. */
  savedAs(path: string): ExportMemory {
    if (path === this.scenePath) return this;
    remember({ exports: readSettings().exports.filter(({ scene }) => scene !== path) });
    if (this.scenePath !== undefined) return new ExportMemory(path);
    this.scenePath = path;
    if (this.held) this.keep(this.held);
    return this;
  }
}
