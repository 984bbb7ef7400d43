import { resolve } from 'node:path';

/** The scene named on Electron's command line. Run from source, the first plain argument is the project itself. */
export function sceneArgument(argv: string[], isPackaged: boolean): string | undefined {
  const path = argv.slice(1).filter((argument) => !argument.startsWith('-'))[isPackaged ? 0 : 1];
  return path && resolve(path);
}
