// Windows signs in to whichever computer a path such as \\server\share names, as soon as the path is looked at. So a
// model is looked for only on a server that the designer has chosen a file from.

/** Undefined for a path on this computer. */
export const serverOf = (file: string): string | undefined => /^[\\/]{2}([^\\/]*)/.exec(file)?.[1].toLowerCase();

/** `\\?\` and `\\.\` lead to devices, and on to any server. */
const DEVICES = ['?', '.', ''];

export function isReachable(file: string, servers: readonly (string | undefined)[]): boolean {
  const server = serverOf(file);
  return server === undefined || (servers.includes(server) && !DEVICES.includes(server));
}

export const UNREACHABLE = 'is on another computer, from which you have not opened a scene or chosen a model';
