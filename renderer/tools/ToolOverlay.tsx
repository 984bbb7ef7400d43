import { Guide } from '../guide/Guide';
import { StampOptions } from '../prefabs/StampOptions';
import { paintOn } from './paint/overlay';
import { PlaceOptions } from './place/PlaceOptions';
import { RoadOptions } from './road/RoadOptions';
import { TerrainOptions } from './terrain/TerrainOptions';
import './tools.css';

export function ToolOverlay() {
  return (
    <>
      <canvas ref={paintOn} className="tool-overlay" aria-hidden />
      <RoadOptions />
      <TerrainOptions />
      <PlaceOptions />
      <StampOptions />
      <Guide />
    </>
  );
}
