import { useDocument } from '../document/document';
import { FirstStep } from './FirstStep';
import { paintOn } from './paint/overlay';
import { TerrainOptions } from './terrain/TerrainOptions';
import { isCreateTool, useTool } from './tool-state';
import './tools.css';

export function ToolOverlay() {
  const isEmpty = useDocument(
    ({ scene }) => scene.paths.length + scene.crossings.length + scene.backdrops.length === 0,
  );
  const isCreating = useTool(({ active }) => isCreateTool(active));
  return (
    <>
      <canvas ref={paintOn} className="tool-overlay" aria-hidden />
      <TerrainOptions />
      {isEmpty && !isCreating && <FirstStep />}
    </>
  );
}
