// An output may replace only an earlier one of its kind, which says so near its start.
import { closeSync, openSync, readSync, statSync } from 'node:fs';
import { BAKE_GENERATOR } from '../../app/bake/options';
import { EXPORT_FORMAT } from '../../app/export/schema';

const MARKS = {
  export: new RegExp(`"format"\\s*:\\s*"${EXPORT_FORMAT}"`),
  bake: new RegExp(`"generator":"${BAKE_GENERATOR}"`),
};
const HEAD_BYTES = 1024;

/** Whether writing one of this kind here would lose a file of another. */
export function holdsOtherWork(path: string, kind: keyof typeof MARKS): boolean {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats?.isFile() || stats.size === 0) return false;
  const [head, file] = [Buffer.alloc(HEAD_BYTES), openSync(path, 'r')];
  try {
    readSync(file, head);
  } finally {
    closeSync(file);
  }
  return !MARKS[kind].test(head.toString());
}
