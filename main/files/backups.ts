// Unsaved work, one file to each editor. A file's name starts with its editor's process id, which is how another editor
// tells work that is still open from work left by a crash.
import { randomUUID } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, renameSync, statSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { uptime } from 'node:os';
import { join } from 'node:path';
import { z } from 'zod';
import { parseScene } from '../../app/scene/read';
import type { Scene } from '../../app/scene/types';
import { isRunning } from '../launch/is-running';
import { writeAtomically } from './disk';

const backupSchema = z.object({
  title: z.string(),
  file: z.object({ path: z.string(), digest: z.string() }).optional(),
  json: z.string(),
});
export type Backup = z.infer<typeof backupSchema>;

const BACKUP_NAME = /^(\d+)-[\w-]+\.json$/;

export class Backups {
  private own: string;
  private writing: Promise<unknown> = Promise.resolve();
  private latest: Backup | undefined;

  constructor(private readonly folder: string) {
    this.own = this.newName();
  }

  /** Replaces this editor's backup, or removes it. On a slow disk, all but the newest of those waiting are skipped. */
  keep(backup: Backup | undefined): Promise<void> {
    this.latest = backup;
    const file = this.own;
    const done = this.writing.then(async () => {
      if (file === this.own && backup !== this.latest) return;
      await (backup ? writeAtomically(file, JSON.stringify(backup)) : rm(file, { force: true }));
    });
    this.writing = done.catch(() => undefined);
    return done;
  }

  /** Leaves this editor's backup as a crash would, to be recovered later. */
  async abandon(): Promise<void> {
    await this.writing;
    this.own = this.newName();
  }

  /** Backups that no running editor holds, newest first. */
  abandoned(): string[] {
    const bootTime = Date.now() - uptime() * 1000;
    return (existsSync(this.folder) ? readdirSync(this.folder) : [])
      .flatMap((name) => {
        const pid = Number(BACKUP_NAME.exec(name)?.[1]);
        const file = join(this.folder, name);
        const written = statSync(file, { throwIfNoEntry: false })?.mtimeMs;
        if (!pid || !written || file === this.own) return [];
        // After a reboot the same id may be any program's.
        return pid === process.pid || written < bootTime || !isRunning(pid) ? { file, written } : [];
      })
      .sort((a, b) => b.written - a.written)
      .map(({ file }) => file);
  }

  /** The scene file whose unsaved changes a backup holds. */
  scenePathOf(file: string): string | undefined {
    try {
      return read(file).file?.path;
    } catch {
      return undefined;
    }
  }

  /** Makes an abandoned backup this editor's, in place of its own. Of two editors that try at once, one fails. */
  async claim(file: string): Promise<Backup & { scene: Scene }> {
    await this.writing;
    const claimed = this.newName();
    renameSync(file, claimed);
    let recovered;
    try {
      const backup = read(claimed);
      recovered = { ...backup, scene: parseScene(backup.json) };
    } catch (error) {
      const kept = `${claimed}.damaged`;
      renameSync(claimed, kept);
      throw new Error(`The backup is damaged, and is kept as ${kept}: ${(error as Error).message}`, { cause: error });
    }
    await this.keep(undefined);
    this.own = claimed;
    return recovered;
  }

  private newName(): string {
    return join(this.folder, `${process.pid}-${randomUUID()}.json`);
  }
}

const read = (file: string): Backup => backupSchema.parse(JSON.parse(readFileSync(file, 'utf8')));
