import react from '@vitejs/plugin-react';
import { defineConfig } from 'electron-vite';

const nodeEntries = {
  'main/index': 'main/index.ts',
  'main/bake': 'main/files/bake-process.ts',
  'main/import': 'main/files/import-process.ts',
  'sim/entry': 'sim/process/entry.ts',
  'sim/thread': 'sim/threads/entry.ts',
  'sim/jobs': 'sim/jobs/entry.ts',
  'sim/trial-thread': 'sim/threads/trial-entry.ts',
  'sim/shape-thread': 'sim/threads/shape-entry.ts',
  'cli/greenwave': 'main/cli/greenwave.ts',
};

const license = { fileName: 'LICENSES.md' };

/** What only the command line loads goes beside it, where the desktop build leaves it out. */
const chunkFileNames = ({ moduleIds }: { moduleIds: string[] }) =>
  `${moduleIds.some((id) => id.includes('/main/cli/')) ? 'cli' : 'chunks'}/[name]-[hash].js`;

/** Each script is parsed on a thread of its own, so the largest libraries go apart from the editor's own code. */
const pageLibraries = [
  { name: 'three', test: /node_modules[\\/]three[\\/]build/ },
  { name: 'interface', test: /node_modules[\\/](react-dom|dockview-core)[\\/]/ },
];

// Every dependency is bundled, so out/ runs without node_modules.
export default defineConfig({
  main: {
    // Its Node build declares a `require`, which clashes with the one that the bundler adds.
    resolve: { alias: [{ find: /^fflate$/, replacement: 'fflate/browser' }] },
    build: {
      outDir: 'out',
      // The command line runs on plain Node and shares its chunks with Electron's processes.
      target: 'node20.19',
      externalizeDeps: false,
      license,
      // Vite would turn each top-level `const` into a `var`, which V8 cannot fold: the engine is a tenth slower so.
      rolldownOptions: { input: nodeEntries, output: { topLevelVar: false, chunkFileNames } },
    },
  },
  preload: {
    build: {
      externalizeDeps: false,
      // A sandboxed preload cannot be an ES module.
      lib: { entry: 'main/preload/index.ts', formats: ['cjs'] },
    },
  },
  renderer: {
    root: 'renderer',
    plugins: [react()],
    build: {
      target: 'chrome146',
      minify: true,
      cssCodeSplit: false,
      license,
      chunkSizeWarningLimit: 4000,
      rolldownOptions: { input: 'renderer/index.html', output: { codeSplitting: { groups: pageLibraries } } },
    },
  },
});
