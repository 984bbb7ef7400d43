// A file is written as a draft beside it, and then renamed. Only a killed editor leaves a draft behind, and its name
// says whose it was. Unity and Godot import no file whose name starts with a dot.
import { createHash, randomUUID } from 'node:crypto';
import { readdir, rm } from 'node:fs/promises';
import { hostname } from 'node:os';
import { dirname, join } from 'node:path';
import { isRunning } from '../launch/is-running';

/** On a shared drive, a draft may be another computer's, whose processes cannot be seen from here. */
const COMPUTER = createHash('sha256').update(hostname()).digest('hex').slice(0, 8);
const DRAFT_NAME = new RegExp(String.raw`^\.greenwave-${COMPUTER}-(\d+)-[\da-f-]+\.tmp$`);

export const draftFor = (file: string): string =>
  join(dirname(file), `.greenwave-${COMPUTER}-${process.pid}-${randomUUID()}.tmp`);

/** One that cannot be removed does no harm. */
export async function removeLeftDrafts(folder: string): Promise<void> {
  for (const name of await readdir(folder).catch(() => [])) {
    const pid = Number(DRAFT_NAME.exec(name)?.[1]);
    if (pid && !isRunning(pid)) await rm(join(folder, name)).catch(() => undefined);
  }
}
