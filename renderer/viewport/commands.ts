import { Compass, Focus, Maximize, Square, Video } from 'lucide-react';
import type { Command } from '../commands/command';
import { useSelection } from '../document/selection';
import { faceNorth, follow, frameAll, frameObjects, framePoint, toggleTopDown } from './camera/camera-state';
import { stopFollowing } from './camera/moves';
import { useCameraMode } from './camera/rig';
import { drawnPosition } from './vehicles/drawn';

const menu = { name: 'View', group: 'camera' } as const;

function frameSelection(): void {
  const { objects, vehicle } = useSelection.getState();
  const position = drawnPosition(vehicle);
  if (position) framePoint(position);
  else if (objects.length > 0) frameObjects(objects);
  else frameAll();
}

function toggleFollow(): void {
  const { vehicle } = useSelection.getState();
  if (vehicle === undefined || vehicle === useCameraMode.getState().following) stopFollowing();
  else follow(vehicle);
}

const isFollowing = (): boolean => useCameraMode.getState().following !== undefined;

export const followCommand: Command = {
  id: 'view.follow',
  title: 'Follow Vehicle',
  keys: ['Shift+KeyF'],
  icon: Video,
  menu,
  enabled: () => isFollowing() || useSelection.getState().vehicle !== undefined,
  checked: isFollowing,
  run: toggleFollow,
};

export const viewCommands: Command[] = [
  { id: 'view.frame', title: 'Frame Selection', keys: ['KeyF'], icon: Focus, menu, run: frameSelection },
  { id: 'view.frame-all', title: 'Frame All', keys: ['Home'], icon: Maximize, menu, run: frameAll },
  followCommand,
  {
    id: 'view.top-down',
    title: 'Top-Down 2D',
    keys: ['Digit2'],
    icon: Square,
    menu,
    checked: () => useCameraMode.getState().topDown,
    run: toggleTopDown,
  },
  { id: 'view.face-north', title: 'Face North', icon: Compass, menu, run: faceNorth },
];
