import type { Desktop } from '../../app/desktop/bridge';

/** Put there by the preload. */
export const { desktop } = globalThis as unknown as { desktop: Desktop };
