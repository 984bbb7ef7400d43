// Reading and writing, with failures worded for the designer.
import { access, constants, readFile, stat } from 'node:fs/promises';
import { dirname } from 'node:path';
import { Readable } from 'node:stream';
import { writeFile } from 'atomically';
import { draftFor, removeLeftDrafts } from './drafts';

const CAUSES: Record<string, string> = {
  ENOENT: 'there is no such file',
  ENOTDIR: 'there is no such folder',
  EISDIR: 'it is a folder',
  EACCES: 'it is read-only or belongs to someone else',
  EPERM: 'it is read-only or belongs to someone else',
  EROFS: 'the disk is read-only',
  ENOSPC: 'the disk is full',
  EDQUOT: 'your share of the disk is full',
  EFBIG: 'the disk does not allow so large a file',
  EBUSY: 'another program is using it',
};

export function failure(verb: string, file: string, error: unknown): Error {
  const { code = '', message } = error as NodeJS.ErrnoException;
  return new Error(`Cannot ${verb} ${file}: ${CAUSES[code] ?? message}.`, { cause: error });
}

export async function readBytes(file: string, limit: number): Promise<Buffer<ArrayBuffer>> {
  try {
    const stats = await stat(file);
    if (!stats.isFile()) throw new Error('it is not a file');
    if (stats.size > limit) throw new Error(`it is larger than the limit of ${limit / (1024 * 1024)} MB`);
    return await readFile(file);
  } catch (error) {
    throw failure('read', file, error);
  }
}

/** The file is at every moment either the old one or the new one. */
export async function writeAtomically(file: string, content: string | Buffer): Promise<void> {
  try {
    // Renaming would replace a read-only file, which is how version control marks one that is not checked out.
    await access(file, constants.W_OK).catch((error) => error.code === 'ENOENT' || Promise.reject(error));
    await removeLeftDrafts(dirname(file));
    // Given anything but a stream, the library writes once, and takes the part that fits a full disk for the whole.
    await writeFile(file, Readable.from(content), { timeout: 1500, tmpCreate: draftFor });
  } catch (error) {
    const { code, syscall } = error as NodeJS.ErrnoException;
    if (code === 'EACCES' && syscall === 'open') throw failure('write in the folder', dirname(file), error);
    throw failure('write', file, error);
  }
}
