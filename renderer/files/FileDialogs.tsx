import { FileDown } from 'lucide-react';
import { BakeDialog } from '../bake/BakeDialog';
import { useBakeChoices } from '../bake/baking';
import { HeightmapDialog } from '../tools/terrain/HeightmapDialog';
import { useFileDrag } from './drops';
import { useExportDialog } from './export-state';
import { ExportDialog } from './ExportDialog';
import { useGridDialog, useTownDialog } from './generate-state';
import { GridDialog, TownDialog } from './GenerateDialogs';
import { ImportDialogs } from './ImportDialogs';
import './files.css';

export function FileDialogs() {
  const exporting = useExportDialog(({ open }) => open);
  const isBaked = useBakeChoices(({ isChosen }) => isChosen);
  const makingGrid = useGridDialog(({ open }) => open);
  const makingTown = useTownDialog(({ open }) => open);
  const dragging = useFileDrag();
  return (
    <>
      {exporting && (isBaked ? <BakeDialog /> : <ExportDialog />)}
      {makingGrid && <GridDialog />}
      {makingTown && <TownDialog />}
      <ImportDialogs />
      <HeightmapDialog />
      {dragging && (
        <div className="drop-hint">
          <FileDown size={36} strokeWidth={1.5} />
          <strong>Drop a scene to open it, or a map to import it</strong>
          <span className="muted">
            or a level or top-down image to add it as a backdrop, a grey .png heightmap or a prefab
          </span>
        </div>
      )}
    </>
  );
}
