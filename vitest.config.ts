import { readdirSync, readFileSync } from 'node:fs';
import { normalizePath } from 'vite';
import { defineConfig, type TestProjectInlineConfiguration } from 'vitest/config';

const files = readdirSync('tests', { recursive: true, encoding: 'utf8' })
  .map((name) => normalizePath(`tests/${name}`))
  .filter((file) => file.endsWith('.test.ts') && !file.startsWith('tests/delivery/'));

/** These calls cannot reach a module that Node has loaded, or would outlast the file that made them. */
const needsOwnProcess = (file: string) =>
  /\bvi\.(resetModules|mock|doMock|stub|spyOn|useFakeTimers)/.test(readFileSync(file, 'utf8'));

const root = normalizePath(import.meta.dirname).replace(/[^\w/]/g, '\\$&');
const engine = new RegExp(`^${root}/(app|sim)/`);
const hooks = new URL('tests/support/engine-hooks.mjs', import.meta.url);
const registerHooks = `import { register } from 'node:module'; register(${JSON.stringify(hooks)});`;

// Node loads the engine, once in each worker. Vitest would load it for each file, cold, with a getter for each import.
const shared: TestProjectInlineConfiguration = {
  extends: true,
  test: {
    name: 'shared',
    include: files.filter((file) => !needsOwnProcess(file)),
    isolate: false,
    setupFiles: 'tests/support/fresh-modules.ts',
    execArgv: [
      '--enable-source-maps',
      '--max-semi-space-size=64',
      '--import',
      `data:text/javascript,${encodeURIComponent(registerHooks)}`,
    ],
    server: { deps: { external: [engine, /audit-trace/] } },
  },
};

const alone: TestProjectInlineConfiguration = {
  extends: true,
  test: { name: 'alone', include: files.filter(needsOwnProcess) },
};

// The delivery tests need Mono, Blender, Chromium and a package registry, so they run apart, and one at a time.
export default defineConfig(({ mode }) => ({
  // Its main file is CommonJS, which would bring in a second, deprecated build of three.
  resolve: { alias: { '@react-three/fiber': '@react-three/fiber/dist/react-three-fiber.esm.js' } },
  test:
    mode === 'delivery'
      ? { include: ['tests/delivery/**/*.test.ts'], testTimeout: 300_000, hookTimeout: 600_000, maxWorkers: 1 }
      : {
          projects: [shared, alone],
          server: { deps: { inline: ['@react-three/fiber'] } },
          testTimeout: 120_000,
          hookTimeout: 120_000,
          expect: { poll: { timeout: 30_000 } },
          maxWorkers: '100%',
        },
}));
