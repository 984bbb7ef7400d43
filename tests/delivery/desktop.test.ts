// The desktop build as it ships, with every fuse set.
import { execFileSync } from 'node:child_process';
import { copyFileSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { extractFile, listPackage, statFile } from '@electron/asar';
import { FuseV1Options, getCurrentFuseWire } from '@electron/fuses';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { PROJECT } from '../support/project';
import { unreached, withoutNotice } from './contents';
import { expectWindow } from './editor-window';

const SHIPPED = /^(package\.json|out\/(?!cli|library).*(?<!\.map)|assets\/(NOTICES\.md|samples\/.*))$/;

const scratch = mkdtempSync(join(tmpdir(), 'greenwave-desktop-'));
const built = join(scratch, 'linux-unpacked');

beforeAll(() => {
  execFileSync(process.execPath, ['scripts/package.mjs', '--dir', `-c.directories.output=${scratch}`], {
    cwd: PROJECT,
  });
});
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

test('it holds the editor, its samples and the licences of what it bundles, and nothing else', () => {
  expect(readdirSync(join(built, 'resources'))).toEqual(['app.asar']);
  expect(readdirSync(join(built, 'locales'))).toEqual(['en-GB.pak', 'en-US.pak']);
  const archive = join(built, 'resources/app.asar');
  const paths = listPackage(archive, { isPack: false }).map((path) => path.slice(1));
  const files = paths.filter((path) => !('files' in statFile(archive, path)));
  const read = (file: string) => String(extractFile(archive, file));
  expect(files.filter((file) => !SHIPPED.test(file))).toEqual([]);
  expect(unreached(files, read)).toEqual([]);
  expect(withoutNotice(files, read)).toEqual([]);
  expect(read('out/renderer/LICENSES.md')).toContain('react-dom');
});

test.each([
  ['RunAsNode', '0'],
  ['EnableNodeOptionsEnvironmentVariable', '0'],
  ['EnableNodeCliInspectArguments', '0'],
  ['GrantFileProtocolExtraPrivileges', '0'],
  ['EnableEmbeddedAsarIntegrityValidation', '1'],
  ['OnlyLoadAppFromAsar', '1'],
])('its fuse %s is %s', async (fuse, state) => {
  const wire = await getCurrentFuseWire(join(built, 'greenwave'));
  expect(String.fromCharCode(wire[FuseV1Options[fuse]])).toBe(state);
});

test('it opens the scene that it is passed, even when told to run as Node', async () => {
  copyFileSync(join(PROJECT, 'assets/samples/crossroads.scene.json'), join(scratch, 'my level.scene.json'));
  // Chromium refuses to sandbox a process that runs as root.
  const switches = process.getuid?.() === 0 ? ['--no-sandbox'] : [];
  await expectWindow('my level — Greenwave', [join(built, 'greenwave'), ...switches, 'my level.scene.json'], {
    cwd: scratch,
    env: { XDG_CONFIG_HOME: join(scratch, 'settings'), ELECTRON_RUN_AS_NODE: '1' },
  });
});
