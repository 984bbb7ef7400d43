import { ArrowLeftRight, CarFront, CornerDownRight, Repeat, Spline, Unlink } from 'lucide-react';
import { detachPaths, reversePaths, setClosed } from '../../app/edits/paths';
import { addSpawners } from '../../app/edits/spawners';
import { setSmooth } from '../../app/edits/waypoints';
import type { Path, Scene, Waypoint } from '../../app/scene/types';
import type { Command } from '../commands/command';
import { currentScene, edit } from '../document/document';
import { select } from '../document/selection';
import { selectedPaths, selection } from './selected';

const chosenPaths = (): Path[] => selectedPaths(currentScene(), selection());

/** The selected points, and every point of a path that is selected whole. */
function chosenPoints(): Waypoint[] {
  const selected = new Set(selection().map(({ id }) => id));
  return chosenPaths().flatMap((path) => path.waypoints.filter(({ id }) => selected.has(path.id) || selected.has(id)));
}

/** A command that changes each selected path that it applies to. */
function pathCommand(
  details: Pick<Command, 'id' | 'title' | 'icon'>,
  appliesTo: (path: Path) => boolean,
  change: (scene: Scene, pathIds: string[]) => Scene,
): Command {
  const ids = () => chosenPaths().flatMap((path) => (appliesTo(path) ? path.id : []));
  return {
    ...details,
    menu: { name: 'Path', group: 'path' },
    enabled: () => chosenPaths().some(appliesTo),
    run: () => edit(details.title, (scene) => change(scene, ids())),
  };
}

function smoothingCommand(details: Pick<Command, 'id' | 'title' | 'icon'>, smooth: boolean): Command {
  const ids = () => chosenPoints().flatMap(({ id, handle }) => (Boolean(handle) === smooth ? [] : id));
  return {
    ...details,
    menu: { name: 'Path', group: 'points' },
    enabled: () => ids().length > 0,
    run: () => edit(details.title, (scene) => setSmooth(scene, ids(), smooth)),
  };
}

function addSpawnersToChosen(): void {
  const { scene, ids } = addSpawners(
    currentScene(),
    chosenPaths().map(({ id }) => ({ on: id })),
  );
  edit('Add Spawner', () => scene);
  select(ids.map((id) => ({ kind: 'spawners', id })));
}

const canClose = ({ closed, waypoints, fork, join }: Path) =>
  !closed && waypoints.length + (fork ? 1 : 0) + (join ? 1 : 0) >= 3;

export const pathCommands: Command[] = [
  pathCommand({ id: 'path.reverse', title: 'Reverse Path', icon: ArrowLeftRight }, () => true, reversePaths),
  pathCommand({ id: 'path.close', title: 'Close Loop', icon: Repeat }, canClose, (scene, ids) =>
    setClosed(scene, ids, true),
  ),
  pathCommand(
    { id: 'path.open', title: 'Open Loop', icon: Repeat },
    (path) => path.closed,
    (scene, ids) => setClosed(scene, ids, false),
  ),
  pathCommand(
    { id: 'path.detach', title: 'Detach Ends', icon: Unlink },
    (path) => Boolean(path.fork ?? path.join),
    detachPaths,
  ),
  smoothingCommand({ id: 'path.smooth', title: 'Make Points Smooth', icon: Spline }, true),
  smoothingCommand({ id: 'path.corner', title: 'Make Points Corners', icon: CornerDownRight }, false),
  {
    id: 'path.add-spawner',
    title: 'Add Spawner to Path',
    icon: CarFront,
    menu: { name: 'Path', group: 'traffic' },
    enabled: () => chosenPaths().length > 0,
    run: addSpawnersToChosen,
  },
];
