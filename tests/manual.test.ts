import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, it } from 'vitest';
import { PROJECT } from './support/project';

const filesIn = (folder) => readdirSync(join(PROJECT, folder)).map((name) => join(PROJECT, folder, name));
const pages = [join(PROJECT, 'README.md'), ...filesIn('docs').filter((file) => file.endsWith('.md'))];
const proseOf = (page) => readFileSync(page, 'utf8').replace(/^```.*?^```/gms, '');

/** As GitHub makes them of headings. */
const anchorsOf = (page) =>
  [...proseOf(page).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\d _-]/gu, '')
      .replaceAll(' ', '-'),
  );

const links = pages.flatMap((page) =>
  [...proseOf(page).matchAll(/(?:\]\(|src=")(?!\w+:)([^)"#\s]*)#?([^)"\s]*)/g)].map(([, path, anchor]) => ({
    page,
    file: path ? join(dirname(page), path) : page,
    anchor,
  })),
);

it('links only to files and headings that exist', () => {
  const broken = links.filter(({ file, anchor }) => !existsSync(file) || (anchor && !anchorsOf(file).includes(anchor)));
  expect(broken).toEqual([]);
});

it('has no page or picture that nothing leads to', () => {
  const reached = new Set(links.filter(({ page, file }) => page !== file).map(({ file }) => file));
  expect([...pages.slice(1), ...filesIn('docs/images')].filter((file) => !reached.has(file))).toEqual([]);
});
