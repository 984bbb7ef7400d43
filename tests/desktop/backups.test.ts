import { spawnSync } from 'node:child_process';
import { mkdtempSync, readdirSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, it } from 'vitest';
import { Backups } from '../../main/files/backups';

const backup = (title: string) => ({ title, json: '{"format": "greenwave-scene", "version": 1}' });
const deadPid = spawnSync(process.execPath, ['--version']).pid;
let folder: string;

function leftBy(pid: number, title: string, content = JSON.stringify(backup(title))) {
  const file = join(folder, `${pid}-${title}.json`);
  writeFileSync(file, content);
  return file;
}

beforeEach(() => void (folder = mkdtempSync(join(tmpdir(), 'greenwave-'))));
afterEach(() => rmSync(folder, { recursive: true }));

it("offers the backups of editors that have gone, newest first, and not a running one's", () => {
  leftBy(process.ppid, 'running');
  const beforeBoot = leftBy(process.ppid, 'rebooted');
  utimesSync(beforeBoot, 1000, 1000);
  const crashed = leftBy(deadPid, 'crashed');
  expect(new Backups(folder).abandoned()).toEqual([crashed, beforeBoot]);
});

it('gives a backup to one editor only, which keeps it until it is saved', async () => {
  const file = leftBy(deadPid, 'crashed');
  const backups = new Backups(folder);
  expect(await backups.claim(file)).toMatchObject({ title: 'crashed', scene: { paths: [] } });
  await expect(new Backups(folder).claim(file)).rejects.toThrow();
  expect(readdirSync(folder)).toHaveLength(1);
  await backups.keep(undefined);
  expect(readdirSync(folder)).toEqual([]);
});

it("sets a damaged backup aside, and keeps the editor's own", async () => {
  const backups = new Backups(folder);
  await backups.keep(backup('own'));
  await expect(backups.claim(leftBy(deadPid, 'cut', '{"title'))).rejects.toThrow('damaged');
  expect(readdirSync(folder)).toHaveLength(2);
  expect(backups.abandoned()).toEqual([]);
});

it('lets no slow write bring back work that has been saved', async () => {
  const backups = new Backups(folder);
  const writing = backups.keep(backup('first'));
  await Promise.resolve();
  await Promise.all([writing, backups.keep(backup('second')), backups.keep(undefined)]);
  expect(readdirSync(folder)).toEqual([]);
});
