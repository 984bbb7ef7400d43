import {
  ArrowDownToLine,
  ArrowLeftRight,
  ArrowUpFromLine,
  GitCommitHorizontal,
  MapPin,
  Merge,
  MoveRight,
  Spline,
} from 'lucide-react';
import { lineOf } from '../../app/edits/roads/lines';
import { canMerge, mergeNodes } from '../../app/edits/roads/merge';
import { reverseRoads, straightenRoads } from '../../app/edits/roads/reshape';
import { draftConversion, layRoundabout } from '../../app/edits/roads/roundabout';
import { splitRoads } from '../../app/edits/roads/split';
import { layMovedRoads } from '../../app/edits/roads/relay';
import { translateObjects } from '../../app/edits/transform';
import { displayName, findById, roadsAt } from '../../app/scene/lookup';
import { isTrack } from '../../app/scene/trains';
import type { ObjectRef, Point, Scene } from '../../app/scene/types';
import { groundHeight } from '../../app/terrain/height';
import type { Command } from '../commands/command';
import { currentScene } from '../document/document';
import { select } from '../document/selection';
import { notify } from '../notices/notices';
import { commit } from './commit';
import { selectedSpawners } from './create/destinations-tool';
import { Roundabout } from './icons';
import { HEIGHT_STEP, nextMode, stepHeight } from './road/options';
import { editable, selection } from './selected';
import { setTool, useTool } from './tool-state';
import { addStopsCommand, busLanesCommand } from './transit/commands';

/** Each ring must see those before it, so the time grows with their number times the scene's size. */
const MOST_CONVERTED = 50;

const chosen = (...kinds: ObjectRef['kind'][]): ObjectRef[] =>
  editable(
    currentScene(),
    selection().filter(({ kind }) => kinds.includes(kind)),
  );

/** `change` may name the nodes to select afterwards. */
function roadCommand(
  details: Pick<Command, 'id' | 'title' | 'icon' | 'keys' | 'enabled'>,
  kinds: ('roads' | 'nodes')[],
  change: (scene: Scene, ids: string[]) => Scene | { scene: Scene; nodeIds: string[] },
): Command {
  return {
    menu: { name: 'Road', group: kinds.join() },
    enabled: () => chosen(...kinds).length > 0,
    ...details,
    run() {
      const result = change(
        currentScene(),
        chosen(...kinds).map(({ id }) => id),
      );
      if (!('scene' in result)) commit(details.title, result);
      else if (commit(details.title, result.scene)) select(result.nodeIds.map((id) => ({ kind: 'nodes', id })));
    },
  };
}

function splitInHalf(scene: Scene, ids: string[]) {
  const roads = ids.map((id) => findById(scene.roads, id)!);
  return splitRoads(
    scene,
    roads.map((road) => ({ road, distance: lineOf(scene, road).length / 2 })),
  );
}

/** Into the one that was selected last. */
function mergeAll(start: Scene, ids: string[]) {
  const into = ids.at(-1)!;
  const stands = (scene: Scene, id: string) => findById(scene.nodes, id) !== undefined;
  const scene = ids.reduce(
    (next, id) => (stands(next, id) && stands(next, into) ? mergeNodes(next, id, into) : next),
    start,
  );
  return { scene: layMovedRoads(start, scene), nodeIds: ids.filter((id) => stands(scene, id)) };
}

function areMergeable(): boolean {
  const ids = chosen('nodes').map(({ id }) => id);
  return ids.length > 1 && canMerge(currentScene(), ids[0], ids.at(-1)!);
}

const isJunction = (scene: Scene, id: string) =>
  roadsAt(scene, id).length > 2 && !roadsAt(scene, id).some((road) => isTrack(scene, road));

function convertAll(start: Scene, ids: string[]): Scene {
  if (ids.filter((id) => isJunction(start, id)).length > MOST_CONVERTED) {
    notify('info', 'Too many junctions to convert at once', `The limit is ${MOST_CONVERTED}.`);
    return start;
  }
  return ids.reduce((scene, id) => {
    const node = findById(scene.nodes, id);
    if (!node || !isJunction(scene, id)) return scene;
    // With no cursor there is no level to look at, so the ground is taken to lie as far above the terrain as the node.
    const above = node.position.y - (node.elevation ?? 0) - groundHeight(scene, node.position.x, node.position.z);
    const draft = draftConversion(scene, id, ({ x, z }: Point) => ({ x, y: groundHeight(scene, x, z) + above, z }));
    if (draft.refusal) notify('info', `${displayName(node)} cannot become a roundabout`, `${draft.refusal}.`);
    return draft.refusal ? scene : layRoundabout(scene, draft).scene;
  }, start);
}

const isDrawing = () => ['road', 'roundabout'].includes(useTool.getState().active);

/** While drawing it is for the end that is being placed, and otherwise for what is selected. */
function heightCommand(details: Pick<Command, 'id' | 'title' | 'icon' | 'keys'>, side: 1 | -1): Command {
  const ofSelection = roadCommand(details, ['roads', 'nodes'], (scene) =>
    translateObjects(scene, chosen('roads', 'nodes'), { x: 0, y: side * HEIGHT_STEP, z: 0 }),
  );
  return {
    ...ofSelection,
    repeats: true,
    enabled: () => isDrawing() || chosen('roads', 'nodes').length > 0,
    run: () => (isDrawing() ? stepHeight(side) : ofSelection.run()),
  };
}

export const destinationsCommand: Command = {
  id: 'tool.destinations',
  title: 'Pick Destinations',
  icon: MapPin,
  menu: { name: 'Road', group: 'traffic' },
  enabled: () => selectedSpawners().length > 0 && currentScene().nodes.length > 0,
  checked: () => useTool.getState().active === 'destinations',
  run: () => setTool(useTool.getState().active === 'destinations' ? 'move' : 'destinations'),
};

export const roadModeCommand: Command = {
  id: 'road.mode',
  title: 'Next Road Mode',
  icon: Spline,
  keys: ['KeyM'],
  enabled: () => useTool.getState().active === 'road',
  run: nextMode,
};

const hasJunction = () => chosen('nodes').some(({ id }) => isJunction(currentScene(), id));

export const roadCommands: Command[] = [
  roadCommand({ id: 'road.reverse', title: 'Reverse Road', icon: ArrowLeftRight }, ['roads'], reverseRoads),
  roadCommand({ id: 'road.straighten', title: 'Straighten Road', icon: MoveRight }, ['roads'], (scene, ids) =>
    layMovedRoads(scene, straightenRoads(scene, ids)),
  ),
  roadCommand({ id: 'road.split', title: 'Split Road', icon: GitCommitHorizontal }, ['roads'], splitInHalf),
  heightCommand({ id: 'road.raise', title: 'Raise Road', icon: ArrowUpFromLine, keys: ['PageUp'] }, 1),
  heightCommand({ id: 'road.lower', title: 'Lower Road', icon: ArrowDownToLine, keys: ['PageDown'] }, -1),
  roadCommand({ id: 'road.merge', title: 'Merge Nodes', icon: Merge, enabled: areMergeable }, ['nodes'], mergeAll),
  roadCommand(
    { id: 'road.roundabout', title: 'Convert to Roundabout', icon: Roundabout, enabled: hasJunction },
    ['nodes'],
    convertAll,
  ),
  busLanesCommand,
  destinationsCommand,
  addStopsCommand,
];
