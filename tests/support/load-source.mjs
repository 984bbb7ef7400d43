// Node's module hooks for the project's source: imports as Vite reads them, and TypeScript with its types taken out.
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { transformSync } from 'rolldown/utils';

export function resolve(specifier, context, next) {
  const isSource = context.parentURL?.endsWith('.ts') && /^\..*\/[\w-]+(\.js)?$/.test(`./${specifier}`) && specifier.startsWith('.');
  return next(isSource ? `${specifier.replace(/\.js$/, '')}.ts` : specifier, context);
}

export function load(url, context, next) {
  const code = codeOf(new URL(url));
  return code === undefined ? next(url, context) : { format: 'module', source: code, shortCircuit: true };
}

function codeOf(url) {
  const exported = (text) => `export default ${JSON.stringify(text)};`;
  if (url.search === '?raw') return exported(readFileSync(url, 'utf8'));
  if (url.search === '?url&inline') return exported(`data:application/wasm;base64,${readFileSync(url, 'base64')}`);
  if (!url.pathname.endsWith('.ts')) return;
  const { code, map, errors } = transformSync(fileURLToPath(url), readFileSync(url, 'utf8'), { sourcemap: true });
  if (errors.length > 0) throw errors[0];
  return `${code}\n//# sourceMappingURL=data:application/json;base64,${Buffer.from(JSON.stringify(map)).toString('base64')}`;
}
