#!/usr/bin/env node
import { availableParallelism } from 'node:os';
import { Command, InvalidArgumentError, Option } from 'commander';
import { BAKE_LIMITS, BAKE_PARTS, DEFAULT_BAKE } from '../../app/bake/options';
import { DEFAULT_TOLERANCE, TOLERANCE } from '../../app/export/options';
import { EXPORT_TARGETS } from '../../app/export/targets';
import { GRID_SIZE } from '../../app/generate/grid';
import { TOWN_CITIZENS } from '../../app/generate/town';
import { LIMITS, type Bounds } from '../../app/scene/limits';
import { defaultThreads } from '../../sim/threads/pool';
import { version } from '../../package.json';
import { openEditor } from '../launch/open-editor';
import { check } from './check';
import { addCueCall } from './cue-calls';
import { exportTo } from './export';
import { requireFile } from './files';
import { writeGrid, writeTown } from './generate';
import { optimize } from './optimize';
import { simulate } from './simulate';
import { printError } from './terminal';

const SECONDS = { min: 0, max: 7 * 86_400 };
const THREADS = { min: 0, max: 16 };
const SEED = { min: Number.MIN_SAFE_INTEGER, max: Number.MAX_SAFE_INTEGER };

const numberWithin =
  ({ min, max }: Bounds, kind: 'number' | 'whole number') =>
  (text: string): number => {
    const value = text.trim() === '' ? NaN : Number(text);
    if (value >= min && value <= max && (kind === 'number' || Number.isInteger(value))) return value;
    throw new InvalidArgumentError(`It must be a ${kind} from ${min} to ${max}.`);
  };

const variantOption = () => new Option('--variant <name>', "one of the scene's variants, in place of its base");
const seedOption = () =>
  new Option('--seed <k>', "in place of the scene's seed").argParser(numberWithin(SEED, 'whole number'));
const vehiclesOption = () =>
  new Option('--vehicles <n>', "in place of the scene's ambientVehicles").argParser(
    numberWithin(LIMITS.ambientVehicles, 'whole number'),
  );
const cueOption = () =>
  new Option('--cue <name@seconds>', 'fire a cue, by its name or id, at that time; may be repeated').argParser(
    addCueCall,
  );

const program = new Command('greenwave')
  .description('Author traffic for game levels. With no command, opens the editor.')
  .version(version)
  .argument('[scene]', 'a scene to open')
  .action((scene?: string) => openEditor(scene && requireFile(scene)));

program
  .command('check')
  .description('list the problems in a scene; fails if one is an error')
  .argument('<scene>')
  .addOption(variantOption())
  .option('--json', 'print one JSON object')
  .action(check);

program
  .command('simulate')
  .description('run a scene and print what happened')
  .argument('<scene>')
  .addOption(variantOption())
  .requiredOption('--seconds <n>', 'simulated time, after any warm-up', numberWithin(SECONDS, 'number'))
  .addOption(seedOption())
  .addOption(vehiclesOption())
  .option(
    '--threads <n>',
    'extra threads for routing; the run is the same',
    numberWithin(THREADS, 'whole number'),
    defaultThreads(),
  )
  .addOption(cueOption())
  .option('--trace <file>', 'write a CSV row for each vehicle at each step')
  .option('--json', 'print one JSON object')
  .action(simulate);

program
  .command('optimize')
  .alias('optimise')
  .description('retime the signals to cut delay; they stay as they are unless the new timing is clearly better')
  .argument('<scene>')
  .addOption(variantOption())
  .requiredOption('-o, --output <scene>', 'the scene to write, which may be the same')
  .option('--signals <ids...>', 'only these crossings and nodes')
  .option(
    '--threads <n>',
    'threads for the trial runs; the result is the same',
    numberWithin(THREADS, 'whole number'),
    Math.min(THREADS.max, availableParallelism()),
  )
  .option('--json', 'print one JSON object')
  .action(optimize);

program
  .command('export')
  .description("write the scene and its lanes as JSON, in a game engine's axes")
  .argument('<scene>')
  .addOption(variantOption())
  .addOption(new Option('--target <engine>').choices(EXPORT_TARGETS).makeOptionMandatory())
  .requiredOption('-o, --output <file>', 'the file to write')
  .option(
    '--tolerance <metres>',
    "how far a lane's points may stray from it",
    numberWithin(TOLERANCE, 'number'),
    DEFAULT_TOLERANCE,
  )
  .option('--csharp', 'write C# classes beside it, and for Unity an importer')
  .action(exportTo);

program
  .command('bake')
  .description('write the scene and its traffic as an animated GLB, which plays in any engine')
  .argument('<scene>')
  .addOption(variantOption())
  .requiredOption('--seconds <n>', 'how long it plays', numberWithin(BAKE_LIMITS.seconds, 'number'))
  .requiredOption('-o, --output <file>', 'the .glb to write')
  .option('--loop', 'make its end run on into its start', false)
  .option(
    '--tolerance <metres>',
    'how far a body may stray from the run',
    numberWithin(BAKE_LIMITS.tolerance, 'number'),
    DEFAULT_BAKE.tolerance,
  )
  .option(
    '--models-from <folders...>',
    "copy in vehicles' models from these, as well as from a folder of the scene's own",
  )
  .addOption(new Option('--without <parts...>', 'leave these out').choices(BAKE_PARTS).default([], 'none'))
  .addOption(seedOption())
  .addOption(vehiclesOption())
  .addOption(cueOption().conflicts('loop'))
  .option('--json', 'print one JSON object')
  .action(async (scene, options) => (await import('./bake')).bakeTo(scene, options));

program
  .command('import')
  .description('make a scene of an OpenStreetMap file (.osm) or a SUMO network (.net.xml), packed with gzip or not')
  .argument('<map>')
  .requiredOption('-o, --output <scene>', 'the scene to write')
  .addOption(new Option('--driving-side <side>', "in place of the map's own").choices(['left', 'right']))
  // Loaded only here, since it brings the borders of every country with it.
  .action(async (map, options) => (await import('./import')).importTo(map, options));

const generate = program.command('generate').description('write a new scene');

generate
  .command('grid')
  .description('signalised junctions of avenues, 200 m apart')
  .requiredOption('--size <n>', 'junctions along each side', numberWithin(GRID_SIZE, 'whole number'))
  .requiredOption('-o, --output <scene>', 'the scene to write')
  .action(writeGrid);

generate
  .command('town')
  .description('streets, homes, workplaces, shops, parks and bus lines, and the people who use them')
  .requiredOption('--citizens <n>', 'how many live there', numberWithin(TOWN_CITIZENS, 'whole number'))
  .requiredOption('-o, --output <scene>', 'the scene to write')
  .action(writeTown);

try {
  // Left to guess, commander takes Electron's runtime for a packaged app, and the script's name for an argument.
  await program.parseAsync(process.argv, { from: 'node' });
} catch (error) {
  printError(`greenwave: ${(error as Error).message}`);
  process.exitCode = 1;
}
