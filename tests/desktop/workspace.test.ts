import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { LIMITS } from '../../app/scene/limits';
import * as disk from '../../main/files/disk';
import { Workspace } from '../../main/files/workspace';

let root = '';
vi.mock('electron', () => ({ app: { getPath: () => root, getAppPath: () => '', addRecentDocument() {} } }));

const file = () => join(root, 'a.scene.json');
const withSeed = (seed: number) => JSON.stringify({ format: 'greenwave-scene', version: 1, settings: { seed } });

async function open() {
  const workspace = new Workspace({ setDocumentEdited() {}, setRepresentedFilename() {} }, () => {});
  workspace.offer(file());
  await workspace.open({ kind: 'file', path: file() });
  return workspace;
}

/** Calls `action` when a save has replaced the scene's file, and done nothing more. */
function justAfterWrite(action: () => unknown) {
  const write = disk.writeAtomically;
  vi.spyOn(disk, 'writeAtomically').mockImplementation(async (path, content) => {
    await write(path, content);
    if (path === file()) await action();
  });
}

beforeEach(() => {
  root = mkdtempSync(join(tmpdir(), 'greenwave-'));
  writeFileSync(file(), withSeed(1));
});
afterEach(() => {
  vi.restoreAllMocks();
  rmSync(root, { recursive: true });
});

it('opens what was saved, and not an older backup, after a kill at the end of a save', async () => {
  const [backups, atKill] = ['backups', 'at-kill'].map((name) => join(root, name));
  const workspace = await open();
  await workspace.backUp(workspace.opened.serial, withSeed(2));
  justAfterWrite(() => cpSync(backups, atKill, { recursive: true }));
  await workspace.save(withSeed(3), false);
  cpSync(atKill, backups, { recursive: true });

  const { json, recovered } = (await open()).opened;
  expect([JSON.parse(json).settings.seed, recovered]).toEqual([3, false]);
  expect(readdirSync(backups)).toEqual([]);
});

it('keeps the backup of an edit that is made during a save', async () => {
  const workspace = await open();
  justAfterWrite(() => workspace.backUp(workspace.opened.serial, withSeed(4)));
  await workspace.save(withSeed(3), false);
  expect(JSON.parse(readFileSync(file(), 'utf8')).settings.seed).toBe(3);
  expect(JSON.parse((await open()).opened.json).settings.seed).toBe(4);
});

it('recovers work that has grown too large to save, so that it can be cut down', async () => {
  const workspace = await open();
  await workspace.backUp(workspace.opened.serial, withSeed(2));
  vi.spyOn(LIMITS, 'fileBytes', 'get').mockReturnValue(100);
  const { json, recovered } = (await open()).opened;
  expect([JSON.parse(json).settings.seed, recovered]).toEqual([2, true]);
});
