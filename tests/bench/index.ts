// `npm run bench`, or `npm run bench -- engine`, `-- town`, `-- sumo`, `-- compile` or `-- editor` for one part. Run nothing else meanwhile.
import { cpus } from 'node:os';
import { benchCompile } from './compile';
import { benchEditor } from './editor';
import { benchEngine } from './engine';
import { benchSumo } from './sumo';
import { benchTown } from './town';

const parts = { town: benchTown, engine: benchEngine, sumo: benchSumo, compile: benchCompile, editor: benchEditor };

console.log(`${cpus().length} × ${cpus()[0].model}, Node ${process.versions.node}\n`);
for (const [name, measure] of Object.entries(parts)) {
  if (process.argv[2] && process.argv[2] !== name) continue;
  for (const { what, value, unit, target } of await measure()) {
    console.log(`${what.padEnd(66)} ${String(Number(value.toPrecision(3))).padStart(6)} ${unit.padEnd(21)} ${target}`);
  }
}
