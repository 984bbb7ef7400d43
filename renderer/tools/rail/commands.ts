import { Signpost, TrainFront, TrainTrack } from 'lucide-react';
import { BLOCK_LENGTH, signalTracks } from '../../../app/edits/block-signals';
import { findById } from '../../../app/scene/lookup';
import { isTrack } from '../../../app/scene/trains';
import type { Command } from '../../commands/command';
import { currentScene } from '../../document/document';
import { notify } from '../../notices/notices';
import { commit } from '../commit';
import { useRoadOptions } from '../road/options';
import { editable, selection } from '../selected';
import { setTool, useTool } from '../tool-state';

const MENU = { name: 'Road', group: 'railway' } as const;

function selectedTracks(): string[] {
  const scene = currentScene();
  const roads = selection().filter(({ kind }) => kind === 'roads');
  return editable(scene, roads).flatMap(({ id }) => (isTrack(scene, findById(scene.roads, id)!) ? id : []));
}

export const blockSignalToolCommand: Command = {
  id: 'tool.block-signal',
  title: 'Place Block Signals',
  icon: Signpost,
  keys: ['KeyK'],
  menu: MENU,
  checked: () => useTool.getState().active === 'block-signal',
  run: () => setTool('block-signal'),
};

export const signalTrackCommand: Command = {
  id: 'road.signal-track',
  title: 'Signal Track Evenly',
  icon: TrainFront,
  menu: MENU,
  enabled: () => selectedTracks().length > 0,
  run() {
    const { scene, nodeIds } = signalTracks(currentScene(), selectedTracks());
    if (nodeIds.length > 0) commit('Signal Track', scene);
    else notify('info', 'This track needs no more signals', `Blocks are made about ${BLOCK_LENGTH} m long.`);
  },
};

export const railwayToolCommand: Command = {
  id: 'tool.railway',
  title: 'Railway',
  icon: TrainTrack,
  menu: { name: 'Create', group: 'tools' },
  run() {
    useRoadOptions.setState({ type: 'double-rail' });
    setTool('road');
  },
};

export const railCommands: Command[] = [blockSignalToolCommand, signalTrackCommand];
