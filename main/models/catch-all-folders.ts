// Folders that hold a person's files of every kind. That a scene lies in one does not make its neighbours part of it.
import { readFile } from 'node:fs/promises';
import { homedir, tmpdir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { followLinks, isWithin } from '../../sim/threads/model-buffers';

/** Windows and macOS keep these names on the disk in every language, wherever the folders are moved. */
const NAMES = /^(downloads|desktop|documents|pictures|dropbox|onedrive( ?-.*)?|my drive|com~apple~clouddocs)$/i;

/** Linux translates them, and lists them in this file. */
async function listedFolders(): Promise<string[]> {
  const list = join(process.env.XDG_CONFIG_HOME ?? join(homedir(), '.config'), 'user-dirs.dirs');
  const lines = (await readFile(list, 'utf8').catch(() => '')).matchAll(/^XDG_\w+_DIR="(.+)"/gm);
  return [...lines].map(([, folder]) => folder.replace('$HOME', homedir));
}

export async function isCatchAll(folder: string): Promise<boolean> {
  const [real, home, ...others] = await Promise.all(
    [folder, homedir(), tmpdir(), ...(await listedFolders())].map(followLinks),
  );
  const isNamedSo = [folder, real].some((path) => NAMES.test(basename(path)));
  return isNamedSo || real === dirname(real) || isWithin(real, home) || others.includes(real);
}
