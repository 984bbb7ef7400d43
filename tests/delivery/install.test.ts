// Installs the package as its users do, outside the checkout. The git install takes the last commit.
import { execFileSync } from 'node:child_process';
import {
  lstatSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, relative } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { electronExecutable } from '../../scripts/electron-runtime.mjs';
import { PROJECT } from '../support/project';
import { unreached, withoutNotice } from './contents';
import { expectWindow } from './editor-window';

const SCENE = 'node_modules/greenwave/assets/samples/bridge-jam.scene.json';
const SHIPPED =
  /^(package\.json|README\.md|out\/.*(?<!\.map)|assets\/(NOTICES\.md|samples\/.*|schemas\/.*)|examples\/three\/[^/]*|scripts\/electron-runtime\..*)$/;

const scratch = mkdtempSync(join(tmpdir(), 'greenwave-install-'));
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

// What npm tells the scripts that it runs would point these installs back at the checkout.
const env = { ...process.env, npm_config_local_prefix: undefined, npm_config_prefix: undefined };
const run = (cwd: string, program: string, ...args: string[]) =>
  execFileSync(program, args, { cwd, env, encoding: 'utf8', stdio: 'pipe', maxBuffer: 1 << 28 });

const sources = {
  tarball() {
    run(PROJECT, 'npm', 'pack', '--pack-destination', scratch);
    return join(
      scratch,
      readdirSync(scratch).find((name) => name.endsWith('.tgz'))!,
    );
  },
  git: () => `git+${pathToFileURL(PROJECT)}#${run(PROJECT, 'git', 'rev-parse', 'HEAD').trim()}`,
};

describe.each(['tarball', 'git'] as const)('installed from %s', (source) => {
  const game = join(scratch, source);
  const installed = join(game, 'node_modules/greenwave');
  const command = join(game, 'node_modules/.bin/greenwave');
  const greenwave = (line: string) => run(game, command, ...line.split(' '));

  beforeAll(() => {
    mkdirSync(game);
    writeFileSync(join(game, 'package.json'), '{ "name": "game", "type": "module" }');
    run(game, 'npm', 'install', '--no-audit', '--no-fund', '--prefer-offline', sources[source]());
  });

  test('it brings no other package, and no file that it does not need', () => {
    expect(readdirSync(join(game, 'node_modules')).filter((name) => name[0] !== '.')).toEqual(['greenwave']);
    const files = readdirSync(installed, { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map(({ parentPath, name }) => relative(installed, join(parentPath, name)));
    const read = (file: string) => readFileSync(join(installed, file), 'utf8');
    expect(files.filter((file) => !SHIPPED.test(file))).toEqual([]);
    expect(unreached(files, read)).toEqual([]);
    expect(withoutNotice(files, read)).toEqual([]);
    expect(read('out/library/LICENSES.md')).toContain('zod');
  });

  test('the headless commands run', () => {
    greenwave('generate grid --size 2 -o grid.scene.json');
    expect(greenwave('check grid.scene.json')).toContain('no problems');
    expect(JSON.parse(greenwave('simulate grid.scene.json --seconds 10 --vehicles 20 --json')).active).toBe(20);
    greenwave('bake grid.scene.json --seconds 2 -o grid.glb');
    expect(readFileSync(join(game, 'grid.glb'), 'latin1')).toMatch(/^glTF/);
    greenwave(`export ${SCENE} --target godot -o export.json`);
    expect(JSON.parse(readFileSync(join(game, 'export.json'), 'utf8')).lanes.length).toBeGreaterThan(10);
  });

  test("a game type-checks with no other types, and gets the command line's trace", () => {
    writeFileSync(
      join(game, 'play.ts'),
      `import { loadTraffic, TRACE_HEADER, type Traffic } from 'greenwave';
      export function play(scene: string): string {
        const traffic: Traffic = loadTraffic(scene, { seed: 5 });
        let trace = TRACE_HEADER + traffic.trace();
        traffic.onStep(() => {
          if (traffic.time === 5) traffic.fire('Jam the Bridge');
          trace += traffic.trace();
        });
        traffic.advance(20);
        return trace;
      }
      // @ts-expect-error An obstacle needs a position.
      export const misuse = (traffic: Traffic) => traffic.setObstacle('crate', {});`,
    );
    const compilerOptions = { strict: true, module: 'nodenext', lib: ['es2022'], types: [], skipLibCheck: false };
    writeFileSync(join(game, 'tsconfig.json'), JSON.stringify({ compilerOptions, files: ['play.ts'] }));
    run(game, process.execPath, join(PROJECT, 'node_modules/typescript/bin/tsc'));
    const main = `import { play } from './play.js'; process.stdout.write(play(fs.readFileSync('${SCENE}', 'utf8')));`;
    const trace = run(game, process.execPath, '--input-type=module', '-e', `import fs from 'node:fs'; ${main}`);
    greenwave(`simulate ${SCENE} --seconds 20 --seed 5 --cue jam@5 --trace trace.csv`);
    expect(trace.split('\n').length).toBeGreaterThan(1000);
    expect(trace).toBe(readFileSync(join(game, 'trace.csv'), 'utf8'));
  });

  test("greenwave fetches Electron's package, and opens a scene in the editor", async () => {
    // The package is pointed at the checkout's runtime, which spares a download of it.
    const home = {
      XDG_CACHE_HOME: join(scratch, 'cache'),
      XDG_CONFIG_HOME: join(game, 'settings'),
      ELECTRON_OVERRIDE_DIST_PATH: dirname(electronExecutable()),
    };
    greenwave(`generate grid --size 2 -o ${source}.scene.json`);
    await expectWindow(`${source} — Greenwave`, [command, `${source}.scene.json`], { cwd: game, env: home });
  });
});

// A third whole install would take a minute, so this sets up only what npm leaves in the way of a global one from git.
test("preparing a global install takes away npm's link to its clone", () => {
  const [clone, prefix] = [join(scratch, 'git-clone1'), join(scratch, 'global')];
  const place = join(prefix, 'lib/node_modules/greenwave');
  for (const folder of [clone, dirname(place)]) mkdirSync(folder, { recursive: true });
  symlinkSync(clone, place);
  const asGlobal = { ...env, npm_config_global: 'true', npm_config_prefix: prefix };
  execFileSync(process.execPath, [join(PROJECT, 'scripts/unlink-clone.mjs')], { cwd: clone, env: asGlobal });
  expect(lstatSync(place).isDirectory()).toBe(true);
});
