import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { runOnSmallDisk } from '../support/full-disk';

const moduleOf = (source: string) => JSON.stringify(`data:text/javascript,${encodeURIComponent(source)}`);

/** Remembers a scene in a process whose files may take only so many blocks. It prints the recent scenes afterwards. */
function rememberUnder(blocks: number, userData: string, scene: string) {
  const electron = moduleOf('export const app = { getPath: () => process.argv[1], addRecentDocument() {} };');
  const hooks = moduleOf(`export const resolve = (name, _, next) => next(name === 'electron' ? ${electron} : name);`);
  const imports = `
    (await import('node:module')).register(${hooks});
    const { readSettings, rememberScene } = await import('./main/settings/settings.ts');`;
  const program = `
    rememberScene(process.argv[2]);
    console.log(readSettings().recent.join());`;
  return runOnSmallDisk(blocks, imports, program, userData, scene);
}

it.skipIf(process.platform === 'win32')('carries on with the old settings when only a part of the new fit', () => {
  const userData = mkdtempSync(join(tmpdir(), 'greenwave-'));
  onTestFinished(() => rmSync(userData, { recursive: true }));
  const [file, old] = [join(userData, 'settings.json'), JSON.stringify({ recent: ['old.scene.json'] })];
  writeFileSync(file, old);

  const { status, stdout, stderr } = rememberUnder(1, userData, `${'levels/'.repeat(200)}new.scene.json`);
  expect([status, stdout], stderr).toEqual([0, 'old.scene.json\n']);
  expect(stderr).toContain('Settings were not saved: EFBIG');
  expect(readFileSync(file, 'utf8')).toBe(old);
  expect(readdirSync(userData)).toEqual(['settings.json']);
});
