import { useDocument } from '../document/document';
import { StampOptions } from '../prefabs/StampOptions';
import { FirstStep } from './FirstStep';
import { paintOn } from './paint/overlay';
import { PlaceOptions } from './place/PlaceOptions';
import { RoadOptions } from './road/RoadOptions';
import { TerrainOptions } from './terrain/TerrainOptions';
import { isCreateTool, useTool } from './tool-state';
import './tools.css';

export function ToolOverlay() {
  const isEmpty = useDocument(
    ({ scene }) => scene.roads.length + scene.paths.length + scene.crossings.length + scene.backdrops.length === 0,
  );
  const isCreating = useTool(({ active }) => isCreateTool(active));
  return (
    <>
      <canvas ref={paintOn} className="tool-overlay" aria-hidden />
      <RoadOptions />
      <TerrainOptions />
      <PlaceOptions />
      <StampOptions />
      {isEmpty && !isCreating && <FirstStep />}
    </>
  );
}
