// What the editor remembers between launches. It is read afresh each time, because another editor may have changed it.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { writeFileSync as replaceFile } from 'atomically';
import { app } from 'electron';
import { z } from 'zod';
import { lastExport } from '../../app/export/options';
import { draftFor } from '../files/drafts';

const RECENT_FILES = 10;

const schema = z.object({
  recent: z.array(z.string()).default([]),
  lastScene: z
    .union([
      z.object({ kind: z.literal('file'), path: z.string() }),
      z.object({ kind: z.literal('sample'), name: z.string() }),
    ])
    .optional(),
  bounds: z.object({ x: z.int(), y: z.int(), width: z.int(), height: z.int() }).optional(),
  maximized: z.boolean().default(false),
  exportFolder: z.string().optional(),
  exports: z.array(z.object({ scene: z.string(), last: lastExport })).catch([]),
  modelFolder: z.string().optional(),
  servers: z.array(z.string()).default([]),
  mapFolder: z.string().optional(),
});
type Settings = z.infer<typeof schema>;

const settingsFile = (): string => join(app.getPath('userData'), 'settings.json');

export function readSettings(): Settings {
  try {
    return schema.parse(JSON.parse(readFileSync(settingsFile(), 'utf8')));
  } catch {
    return schema.parse({});
  }
}

export function remember(change: Partial<Settings>): void {
  try {
    const text = JSON.stringify({ ...readSettings(), ...change }, null, 2);
    // Node fills the draft, since the library would take the part that fits a full disk for the whole.
    const tmpCreated = (draft: string) => writeFileSync(draft, text);
    replaceFile(settingsFile(), undefined, { fsync: false, tmpCreate: draftFor, tmpCreated });
  } catch (error) {
    // Forgetting a window's size must not fail a save.
    console.error(`Settings were not saved: ${(error as Error).message}`);
  }
}

export function rememberScene(path: string): void {
  const others = readSettings().recent.filter((other) => other !== path);
  remember({ recent: [path, ...others].slice(0, RECENT_FILES), lastScene: { kind: 'file', path } });
  app.addRecentDocument(path);
}

export function forgetScene(path: string): void {
  const { recent, lastScene } = readSettings();
  remember({
    recent: recent.filter((other) => other !== path),
    lastScene: lastScene?.kind === 'file' && lastScene.path === path ? undefined : lastScene,
  });
}
