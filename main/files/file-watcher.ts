// Says when an asset (a scene or a model), or a file that it names, has changed and come to rest. It polls by path,
// which unlike the system's events outlasts a file or folder that is replaced by renaming, and works on network drives.
import { unwatchFile, watchFile, type Stats } from 'node:fs';
import { addTo } from '../../app/maths/lists';

const POLL_MS = 250;
/** Longer than a poll, so that a file which is still growing is left alone. */
const SETTLE_MS = 600;

export class FileWatcher {
  private assetsUsing = new Map<string, string[]>();
  private readonly listeners = new Map<string, (now: Stats, before: Stats) => void>();
  private readonly settling = new Map<string, NodeJS.Timeout>();

  constructor(private readonly onChange: (asset: string) => void) {}

  /** Takes each asset with all its files, and stops watching any others. */
  watch(filesOf: ReadonlyMap<string, string[]>): void {
    this.assetsUsing = new Map();
    for (const [asset, files] of filesOf) for (const file of files) addTo(this.assetsUsing, file, asset);
    for (const [file, listener] of this.listeners) {
      if (this.assetsUsing.has(file)) continue;
      unwatchFile(file, listener);
      this.listeners.delete(file);
    }
    for (const [asset, timer] of this.settling) {
      if (filesOf.has(asset)) continue;
      clearTimeout(timer);
      this.settling.delete(asset);
    }
    for (const file of this.assetsUsing.keys()) {
      // Node throws at a name with a null in it, which no file has.
      if (this.listeners.has(file) || file.includes('\0')) continue;
      // A file that is missing from the start is reported once, with no times.
      const listener = (now: Stats, before: Stats) => (now.ctimeMs || before.ctimeMs) && this.noteChange(file);
      this.listeners.set(file, listener);
      watchFile(file, { interval: POLL_MS, persistent: false }, listener);
    }
  }

  private noteChange(file: string): void {
    for (const asset of this.assetsUsing.get(file) ?? []) {
      clearTimeout(this.settling.get(asset));
      const settle = () => {
        this.settling.delete(asset);
        this.onChange(asset);
      };
      this.settling.set(asset, setTimeout(settle, SETTLE_MS));
    }
  }
}
