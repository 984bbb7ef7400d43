// A map is imported beside the open scene, which is asked about and replaced only once that has worked.
import { create } from 'zustand';
import type { ImportProgress } from '../../app/desktop/bridge';
import type { ImportReport } from '../../app/import/street-map';
import { desktop } from '../desktop/desktop';
import { openScene, reportingFailure } from './actions';
import { useFile } from './file-state';

export const useImport = create<{ progress?: ImportProgress; report?: ImportReport }>(() => ({}));

let isImporting = false;

export function showImportProgress(progress: ImportProgress): void {
  if (isImporting) useImport.setState({ progress, report: undefined });
}

/** Asks which file, unless given one that has been dropped. */
export async function importMap(path?: string): Promise<void> {
  if (isImporting) return;
  await reportingFailure('The map was not imported', async () => {
    isImporting = true;
    const report = await desktop.importMap(path).finally(() => {
      isImporting = false;
      useImport.setState({ progress: undefined });
    });
    if (!report) return;
    const { serial } = useFile.getState();
    await openScene({ kind: 'imported' });
    if (useFile.getState().serial !== serial) useImport.setState({ report });
  });
}
