import { defineConfig } from 'vitest/config';

// The delivery tests need Mono, Blender, Chromium and a package registry, so they run apart, and one at a time.
export default defineConfig(({ mode }) => ({
  test:
    mode === 'delivery'
      ? { include: ['tests/delivery/**/*.test.ts'], testTimeout: 300_000, hookTimeout: 600_000, maxWorkers: 1 }
      : { include: ['tests/**/*.test.ts'], exclude: ['tests/delivery/**'], testTimeout: 120_000, maxWorkers: '100%' },
}));
