// Serves the editor's own page from an origin of its own, under a strict content policy.
import { readFile } from 'node:fs/promises';
import { extname, join, sep } from 'node:path';
import { app, protocol } from 'electron';
import { MODEL_SCHEME } from '../../app/desktop/model-url';

export const EDITOR_SCHEME = 'greenwave';
export const EDITOR_ORIGIN = `${EDITOR_SCHEME}://editor`;
export const EDITOR_URL = `${EDITOR_ORIGIN}/index.html`;

const CONTENT_POLICY = [
  "default-src 'none'",
  // Mesh decoders are WebAssembly, run in workers made from blobs.
  "script-src 'self' 'wasm-unsafe-eval'",
  "worker-src 'self' blob:",
  // leva and the docking library write style elements.
  "style-src 'self' 'unsafe-inline'",
  "font-src 'self' data:",
  `img-src 'self' data: blob: ${MODEL_SCHEME}:`,
  `connect-src 'self' data: blob: ${MODEL_SCHEME}:`,
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ');

const MEDIA_TYPES: Record<string, string> = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
  '.wasm': 'application/wasm',
};

export function serveEditor(): void {
  const folder = join(app.getAppPath(), 'out', 'renderer');
  protocol.handle(EDITOR_SCHEME, async ({ url }) => {
    const file = join(folder, new URL(url).pathname);
    const bytes = file.startsWith(folder + sep) ? await readFile(file).catch(() => undefined) : undefined;
    if (!bytes) return new Response(null, { status: 404 });
    return new Response(bytes, {
      headers: {
        'Content-Type': MEDIA_TYPES[extname(file)] ?? 'application/octet-stream',
        'Content-Security-Policy': CONTENT_POLICY,
        'X-Content-Type-Options': 'nosniff',
      },
    });
  });
}
