// Between main and the simulation's process, which makes exports because it has the scene compiled already.
import type { ExportOptions } from '../../app/export/options';

export interface ExportRequest extends Pick<ExportOptions, 'target' | 'variantId' | 'tolerance'> {
  /** A sound scene, as JSON, which crosses far faster than objects do. */
  json: string;
}

/** The file's text comes in order, and the last reply says so. */
export type ExportReply = { text: string; isLast: boolean } | { error: string };
