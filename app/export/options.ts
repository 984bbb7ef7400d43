// What the designer chooses for an export. None of it is kept in the scene.
import { z } from 'zod';
import { within } from '../scene/schema-parts';
import { EXPORT_TARGETS, type ExportTarget } from './targets';

/** Metres by which an exported line may stray from the true one. */
export const TOLERANCE = { min: 0.005, max: 1 };
export const DEFAULT_TOLERANCE = 0.05;

export const exportOptions = z.object({
  target: z.enum(EXPORT_TARGETS),
  variantId: z.string().optional(),
  tolerance: within(TOLERANCE),
  /** Write the C# classes beside it, and for Unity the importer. */
  csharp: z.boolean(),
  onSave: z.boolean(),
});
export type ExportOptions = z.infer<typeof exportOptions>;

export const lastExport = exportOptions.extend({ path: z.string() });
export type LastExport = z.infer<typeof lastExport>;

export const usesCsharp = (target: ExportTarget): boolean => target === 'unity' || target === 'godot';

export interface Exported {
  path: string;
  /** Where its C# is, if that was asked for. */
  scriptsFolder?: string;
}
