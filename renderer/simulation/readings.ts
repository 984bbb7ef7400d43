// The latest readings of the run. Lanes are renumbered by an edit, so values by lane are taken only when the simulation
// has the scene that the page has, and are kept together with the lanes that they belong to.
import { create } from 'zustand';
import { layoutScene } from '../../app/network/layout';
import type { Lane } from '../../app/network/layout-types';
import type { History, OverlayReading, Readings, RoutesReading } from '../../sim/protocol/readings';
import { currentScene } from '../document/document';
import { useInterest } from './interest';

interface ReadingsState {
  sceneHistory: History | undefined;
  selectionHistory: History | undefined;
  overlay: (OverlayReading & { lanes: Lane[] }) | undefined;
  routes: (RoutesReading & { lanes: Lane[] }) | undefined;
}

export const useReadings = create<ReadingsState>(() => ({
  sceneHistory: undefined,
  selectionHistory: undefined,
  overlay: undefined,
  routes: undefined,
}));

export const clearReadings = (): void => useReadings.setState(useReadings.getInitialState());

export function acceptReadings(readings: Readings, isOfCurrentScene: boolean): void {
  const { histories, overlay, routes, selectionSerial } = readings;
  const interest = useInterest.getState();
  const isOfSelection = selectionSerial === interest.measured.serial;
  const lanes = () => layoutScene(currentScene()).lanes;
  useReadings.setState({
    sceneHistory: histories.scene,
    ...(isOfSelection && { selectionHistory: histories.selection }),
    ...(isOfCurrentScene &&
      overlay &&
      overlay.kind === interest.overlay && { overlay: { ...overlay, lanes: lanes() } }),
    ...(isOfCurrentScene && isOfSelection && routes && { routes: { ...routes, lanes: lanes() } }),
  });
}

useInterest.subscribe(({ overlay, measured }, before) => {
  if (overlay !== before.overlay) useReadings.setState({ overlay: undefined });
  if (measured !== before.measured) useReadings.setState({ selectionHistory: undefined, routes: undefined });
});
