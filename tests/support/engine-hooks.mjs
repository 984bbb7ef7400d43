// Node's module hooks for app/ and sim/: imports as Vite reads them, and TypeScript with its types taken out.
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { transformSync } from 'rolldown/utils';

export function resolve(specifier, context, next) {
  const isSource = context.parentURL?.endsWith('.ts') && /^\..*\/[\w-]+$/.test(specifier);
  return next(isSource ? `${specifier}.ts` : specifier, context);
}

export function load(url, context, next) {
  const source = sourceOf(new URL(url));
  return source ? { format: 'module', source, shortCircuit: true } : next(url, context);
}

const exported = (text) => `export default ${JSON.stringify(text)};`;

function sourceOf(url) {
  if (url.search === '?raw') return exported(readFileSync(url, 'utf8'));
  if (url.search === '?url&inline') return exported(`data:application/wasm;base64,${readFileSync(url, 'base64')}`);
  if (!url.pathname.endsWith('.ts')) return undefined;
  const { code, map, errors } = transformSync(fileURLToPath(url), readFileSync(url, 'utf8'), { sourcemap: true });
  if (errors.length > 0) throw errors[0];
  return `${code}\n//# sourceMappingURL=data:application/json;base64,${Buffer.from(JSON.stringify(map)).toString('base64')}`;
}
