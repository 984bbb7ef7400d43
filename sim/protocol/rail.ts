/** How long a level crossing's booms take to come down or to rise. */
export const BOOM_SECONDS = 3;

/** What the railway shows at one moment. Signals that are not listed are green, and barriers up. */
export interface RailReport {
  /** By `blockSignalKey`. */
  redSignals: string[];
  /** The level crossings whose lights flash, and how far their booms are down, from 0 to 1. */
  barriers: { nodeId: string; down: number }[];
}
