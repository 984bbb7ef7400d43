// Test files share a process, so each starts by forgetting the editor's stores that the one before it filled.
import { vi } from 'vitest';

vi.resetModules();
