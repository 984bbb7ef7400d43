import { create } from 'zustand';
import { persist } from 'zustand/middleware';
import type { LastExport } from '../../app/export/options';
import type { ExportTarget } from '../../app/export/targets';
import { desktop } from '../desktop/desktop';

interface ExportState {
  open: boolean;
  /** The engine last chosen for any scene. */
  target: ExportTarget;
  /** The open scene's, as the dialog opened. */
  last?: LastExport;
}

export const useExportDialog = create<ExportState>()(
  persist((): ExportState => ({ open: false, target: 'unity' }), {
    name: 'export',
    partialize: ({ target }) => ({ target }),
  }),
);

export async function openExportDialog(): Promise<void> {
  const last = await desktop.lastExport();
  useExportDialog.setState({ open: true, last, ...(last && { target: last.target }) });
}

export async function stopExportOnSave(): Promise<void> {
  await desktop.stopExportOnSave();
  useExportDialog.setState({ last: await desktop.lastExport() });
}
