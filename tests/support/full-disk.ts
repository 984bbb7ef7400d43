import { spawnSync } from 'node:child_process';
import { PROJECT } from './project';

/** The limit stands in for a full disk, which sends no signal. It follows the imports, which may listen for one. */
const IGNORE_SIGNAL = `process.removeAllListeners('SIGXFSZ').on('SIGXFSZ', () => {});`;

/** Runs `imports` and then `program` in a process whose files may take only so many blocks. */
export function runOnSmallDisk(blocks: number | string, imports: string, program: string, ...args: string[]) {
  const source = [imports, IGNORE_SIGNAL, program].join('\n');
  const node = [process.execPath, '--import=tsx', '--input-type=module', '-e', source, ...args];
  const options = { cwd: PROJECT, env: { ...process.env, TSX_DISABLE_CACHE: '1' }, encoding: 'utf8' } as const;
  return spawnSync('sh', ['-c', `ulimit -f ${blocks}; exec "$@"`, 'sh', ...node], options);
}
