import { basename } from 'node:path';

const ENTRIES = ['out/main/index.js', 'out/cli/greenwave.js', 'out/library/index.js', 'out/library/index.d.ts'];
const LOADED_BY_FOLDER = /^out\/(main|sim|preload)\/|^out\/renderer\/index\.html$|LICENSES\.md$|\.d\.ts$/;

/** The built files that nothing loads, going from the entries by the names that each file mentions. */
export function unreached(files: string[], read: (file: string) => string): string[] {
  const built = files.filter((file) => file.startsWith('out/'));
  const reached = new Set(built.filter((file) => ENTRIES.includes(file) || LOADED_BY_FOLDER.test(file)));
  for (const file of reached) {
    const text = read(file);
    for (const other of built) if (text.includes(basename(other))) reached.add(other);
  }
  return built.filter((file) => !reached.has(file));
}

/** The bundled packages for which neither the build's own list nor assets/NOTICES.md has a licence's text. */
export function withoutNotice(files: string[], read: (file: string) => string): string[] {
  const lists = files.filter((file) => file.endsWith('/LICENSES.md'));
  const entries = lists.flatMap((file) =>
    read(file)
      .split(/\n## (?=\S+ - \d)/)
      .slice(1),
  );
  const bare = entries.filter((entry) => !entry.trim().includes('\n')).map((entry) => entry.split(' ')[0]);
  return bare.filter((name) => !read('assets/NOTICES.md').includes(name));
}
