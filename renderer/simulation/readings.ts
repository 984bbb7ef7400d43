// The latest readings of the run. What answers a question that is no longer asked is dropped.
import { create } from 'zustand';
import type { Strips } from '../../app/meshes/lane-strips';
import {
  isLaneMeasure,
  type History,
  type Readings,
  type TileReading,
  type TileUpdate,
} from '../../sim/protocol/readings';
import { useInterest } from './interest';

export type Tiles = ReadonlyMap<number, TileReading & { strips: Strips; shows: TileUpdate['shows'] }>;

interface ReadingsState {
  sceneHistory: History | undefined;
  selectionHistory: History | undefined;
  removalSpots: Readings['removalSpots'];
  routes: Readings['routes'];
  longestQueue: Readings['longestQueue'];
  jams: Readings['jams'];
  transit: Readings['transit'];
  overlayTiles: Tiles;
  routeTiles: Tiles;
}

const NO_TILES: Tiles = new Map();

export const useReadings = create<ReadingsState>(() => ({
  sceneHistory: undefined,
  selectionHistory: undefined,
  removalSpots: undefined,
  routes: undefined,
  longestQueue: undefined,
  jams: undefined,
  transit: undefined,
  overlayTiles: NO_TILES,
  routeTiles: NO_TILES,
}));

export const clearReadings = (): void => useReadings.setState(useReadings.getInitialState());

export function acceptReadings(readings: Readings): void {
  const { histories, removalSpots, routes, longestQueue, jams, transit, tiles, selectionSerial } = readings;
  const { overlay, measured, jamViewers } = useInterest.getState();
  const isOfSelection = selectionSerial === measured.serial;
  const ofOverlay = tiles.filter(({ shows }) => shows !== 'routes' && isLaneMeasure(overlay));
  const ofRoutes = tiles.filter(({ shows }) => shows === 'routes' && isOfSelection);
  useReadings.setState((before) => ({
    ...(histories && { sceneHistory: histories.scene }),
    ...(histories && isOfSelection && { selectionHistory: histories.selection }),
    ...(removalSpots && overlay === 'removals' && { removalSpots }),
    ...(routes && isOfSelection && { routes }),
    ...(longestQueue !== undefined && isOfSelection && { longestQueue }),
    ...(jams && jamViewers > 0 && { jams }),
    ...(transit && { transit }),
    overlayTiles: updated(before.overlayTiles, ofOverlay),
    routeTiles: updated(before.routeTiles, ofRoutes),
  }));
}

function updated(before: Tiles, updates: TileUpdate[]): Tiles {
  if (updates.length === 0) return before;
  const tiles = new Map(before);
  for (const { shows, key, tile } of updates) {
    const strips = tile?.strips ?? tiles.get(key)?.strips;
    if (tile && strips) tiles.set(key, { ...tile, strips, shows });
    else tiles.delete(key);
  }
  return tiles;
}

// The simulation forgets what it has sent on the same occasions.
useInterest.subscribe(({ overlay, measured, jamViewers }, before) => {
  if (jamViewers === 0 && before.jamViewers > 0) useReadings.setState({ jams: undefined });
  if (overlay !== before.overlay) {
    useReadings.setState({ removalSpots: undefined, ...(!isLaneMeasure(overlay) && { overlayTiles: NO_TILES }) });
  }
  if (measured !== before.measured) {
    useReadings.setState({
      selectionHistory: undefined,
      routes: undefined,
      longestQueue: undefined,
      routeTiles: NO_TILES,
    });
  }
});
