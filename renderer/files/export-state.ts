import { create } from 'zustand';
import { persist } from 'zustand/middleware';
import type { ExportTarget } from '../../app/export/targets';

export const useExportDialog = create<{ open: boolean; target: ExportTarget }>()(
  persist((): { open: boolean; target: ExportTarget } => ({ open: false, target: 'unity' }), {
    name: 'export',
    partialize: ({ target }) => ({ target }),
  }),
);
