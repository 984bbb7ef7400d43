// Bundles the engine for games as out/library: one module, its declarations and its dependencies' licences.
import { readFileSync, writeFileSync } from 'node:fs';
import ts from 'typescript';
import { build } from 'vite';

await build({
  configFile: false,
  logLevel: 'warn',
  build: {
    outDir: 'out/library',
    target: 'es2023',
    minify: false,
    license: { fileName: 'LICENSES.md' },
    lib: { entry: 'sim/library/index.ts', formats: ['es'], fileName: 'index' },
    // As in electron.vite.config.ts. The banner stays when a game's bundler takes the module in.
    rolldownOptions: {
      output: { topLevelVar: false, banner: '/*! Greenwave. LICENSES.md has the notices of the code bundled here. */' },
    },
  },
});

for (const name of ['index', 'types']) {
  const { outputText, diagnostics } = ts.transpileDeclaration(readFileSync(`sim/library/${name}.ts`, 'utf8'), {});
  if (diagnostics.length > 0) throw new Error(`sim/library/${name}.ts: ${diagnostics[0].messageText}`);
  writeFileSync(`out/library/${name}.d.ts`, outputText);
}
