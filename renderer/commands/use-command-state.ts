import { useSyncExternalStore } from 'react';
import { useCompare } from '../compare/compare-state';
import { useDocument } from '../document/document';
import { useSelection } from '../document/selection';
import { useWave } from '../green-wave/wave-state';
import { useSimulation } from '../simulation/client';
import { useTimeline } from '../simulation/timeline';
import { useInterest } from '../simulation/interest';
import { useTool } from '../tools/tool-state';
import { useCameraMode } from '../viewport/camera/rig';
import type { Command } from './command';
import { isEnabled, titleOf } from './run';

function subscribe(listener: () => void): () => void {
  const subscriptions = [
    useDocument.subscribe(listener),
    useWave.subscribe(listener),
    useSelection.subscribe(listener),
    useCompare.subscribe(listener),
    useInterest.subscribe(listener),
    useTool.subscribe(({ active }, before) => active !== before.active && listener()),
    useSimulation.subscribe(({ state }, before) => state !== before.state && listener()),
    useTimeline.subscribe(listener),
    useCameraMode.subscribe(listener),
  ];
  return () => subscriptions.forEach((unsubscribe) => unsubscribe());
}

export function useCommandState(command: Command) {
  return {
    title: useSyncExternalStore(subscribe, () => titleOf(command)),
    enabled: useSyncExternalStore(subscribe, () => isEnabled(command)),
    checked: useSyncExternalStore(subscribe, () => command.checked?.()),
  };
}
