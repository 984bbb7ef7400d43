import { defineConfig } from '@playwright/test';
import { IS_VIRTUAL } from './tests/e2e/support/virtual-display';

export default defineConfig({
  testDir: 'tests/e2e',
  testMatch: '**/*.spec.ts',
  // Editors on a real screen would take the keyboard from each other.
  workers: IS_VIRTUAL ? '100%' : 1,
  fullyParallel: true,
  // Software drawing is slow, so waits are generous.
  timeout: 180_000,
  expect: { timeout: 30_000 },
  forbidOnly: true,
  reporter: 'list',
});
