// The command line's reading and writing. Every failure names its file, and leaves no part of an output behind.
import { createWriteStream, existsSync, readFileSync, realpathSync, renameSync, rmSync, statSync } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import { getSystemErrorMap } from 'node:util';
import { checkFileSize, readScene } from '../../app/scene/read';
import type { Scene } from '../../app/scene/types';

export function errorIn(file: string, error: unknown): Error {
  const { errno, message } = error as NodeJS.ErrnoException;
  const cause = (errno && getSystemErrorMap().get(errno)?.[1]) || message;
  return new Error(`${file}: ${cause.replaceAll('\n', '\n  ')}`);
}

export function requireFile(file: string): string {
  if (!existsSync(file)) throw new Error(`${file}: no such file or command; see greenwave --help`);
  return file;
}

export function loadScene(file: string): Scene {
  try {
    checkFileSize(statSync(file).size);
    return readScene(readFileSync(file));
  } catch (error) {
    throw errorIn(file, error);
  }
}

export async function writeOutput(file: string, sceneFile: string, chunks: Iterable<string>): Promise<void> {
  const [existing, scene] = [statSync(file, { throwIfNoEntry: false }), statSync(sceneFile)];
  if (existing?.ino === scene.ino && existing.dev === scene.dev) {
    throw new Error(`${file}: this is the scene itself; choose another name for the output`);
  }
  // A pipe or a device is written to, not replaced.
  const target = existing?.isFile() ? realpathSync(file) : file;
  const draft = existing && !existing.isFile() ? undefined : `${target}.${process.pid}.tmp`;
  const dropDraft = () => draft && rmSync(draft, { force: true });
  const interrupt = () => {
    dropDraft();
    process.exit(130);
  };
  process.once('SIGINT', interrupt).once('SIGTERM', interrupt);
  try {
    await pipeline(chunks, createWriteStream(draft ?? target));
    if (draft) renameSync(draft, target);
  } catch (error) {
    dropDraft();
    throw errorIn(file, error);
  }
}
