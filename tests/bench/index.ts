// One part of `npm run bench`, which takes their names. Run nothing else meanwhile.
import { cpus } from 'node:os';
import { benchBake } from './bake';
import { benchRealCity } from './city';
import { benchCompile } from './compile';
import { benchDrawing } from './drawing';
import { benchEditor } from './editor';
import { benchEngine } from './engine';
import { benchLaunch } from './launch';
import { benchLibrary } from './library';
import { benchLiveEdits } from './live-edits';
import { benchOptimise } from './optimise';
import { benchRewind } from './rewind';
import { benchScale } from './scale';
import { benchSteps } from './steps';
import { benchSumo } from './sumo';
import { benchGrowth } from './growth';
import { benchSoak } from './soak';
import { benchTown } from './town';

const parts = {
  optimise: benchOptimise,
  town: benchTown,
  engine: benchEngine,
  library: benchLibrary,
  sumo: benchSumo,
  scale: benchScale,
  steps: benchSteps,
  compile: benchCompile,
  'live-edits': benchLiveEdits,
  editor: benchEditor,
  drawing: benchDrawing,
  launch: benchLaunch,
  city: benchRealCity,
  rewind: benchRewind,
  bake: benchBake,
  soak: benchSoak,
  growth: benchGrowth,
};

console.log(`${cpus().length} × ${cpus()[0].model}, Node ${process.versions.node}\n`);
const measure = parts[process.argv[2]];
if (!measure) throw new Error(`The parts are ${Object.keys(parts).join(', ')}.`);
for (const { what, value, unit, target } of await measure()) {
  console.log(`${what.padEnd(66)} ${String(Number(value.toPrecision(3))).padStart(8)} ${unit.padEnd(21)} ${target}`);
}
