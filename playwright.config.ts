import { defineConfig } from '@playwright/test';

// Software drawing takes every core it can get, so one editor runs at a time and waits are generous.
export default defineConfig({
  testDir: 'tests/e2e',
  testMatch: '**/*.spec.ts',
  workers: 1,
  timeout: 180_000,
  expect: { timeout: 30_000 },
  forbidOnly: true,
  reporter: 'list',
});
