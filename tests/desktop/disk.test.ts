import { spawnSync } from 'node:child_process';
import { chmodSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { afterEach, beforeEach, expect, it } from 'vitest';
import { writeAtomically } from '../../main/files/disk';
import { draftFor } from '../../main/files/drafts';
import { runOnSmallDisk } from '../support/full-disk';

const NOBODY = 65534;
const onPosix = it.skipIf(process.platform === 'win32');
let root: string, folder: string, file: string;

beforeEach(() => {
  root = mkdtempSync(join(tmpdir(), 'greenwave-'));
  chmodSync(root, 0o755);
  mkdirSync((folder = join(root, 'level')));
  writeFileSync((file = join(folder, 'a.scene.json')), 'old');
});
afterEach(() => {
  chmodSync(folder, 0o755);
  rmSync(root, { recursive: true });
});

/** Writes a megabyte in a process of its own, which is not root, since root may write anywhere. Gives the failure. */
function writeUnder(limit: string) {
  const imports = `const { writeAtomically } = await import('./main/files/disk.ts');`;
  const program = `
    if (process.getuid() === 0) process.setuid(${NOBODY});
    await writeAtomically(process.argv[1], 'new '.repeat(250_000)).catch(({ message }) => console.log(message));`;
  const { status, stdout, stderr } = runOnSmallDisk(limit, imports, program, file);
  expect(status, stderr).toBe(0);
  return stdout;
}

onPosix.each([
  ['only a part of the new one fits', 0o777, '100', /Cannot write .*a\.scene\.json: the disk does not allow/],
  ['its folder is read-only', 0o555, 'unlimited', /Cannot write in the folder .*level: it is read-only/],
])('keeps the old file, and leaves no draft, when %s', (_case, folderMode, limit, message) => {
  chmodSync(file, 0o666);
  chmodSync(folder, folderMode);
  expect(writeUnder(limit)).toMatch(message);
  expect(readFileSync(file, 'utf8')).toBe('old');
  expect(readdirSync(folder)).toEqual(['a.scene.json']);
});

it("removes a killed editor's draft, but not a running one's, another computer's or the designer's own files", async () => {
  const deadPid = spawnSync(process.execPath, ['--version']).pid;
  const draftOf = (pid) => basename(draftFor(file)).replace(`-${process.pid}-`, `-${pid}-`);
  const elsewhere = draftOf(deadPid).replace(/-[\da-f]+-/, '-00000000-');
  const kept = [draftOf(process.ppid), elsewhere, 'notes.tmp'];
  for (const name of [draftOf(deadPid), ...kept]) writeFileSync(join(folder, name), 'half');
  await writeAtomically(file, 'new');
  expect(readdirSync(folder).sort()).toEqual([...kept, 'a.scene.json'].sort());
  expect(readFileSync(file, 'utf8')).toBe('new');
});
