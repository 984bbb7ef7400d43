import { ArrowDownToLine, ArrowLeftRight, ArrowUpFromLine, GitCommitHorizontal, Merge, MoveRight } from 'lucide-react';
import { lineOf } from '../../app/edits/roads/lines';
import { canMerge, mergeNodes } from '../../app/edits/roads/merge';
import { reverseRoads, straightenRoads } from '../../app/edits/roads/reshape';
import { splitRoad } from '../../app/edits/roads/split';
import { translateObjects } from '../../app/edits/transform';
import { findById } from '../../app/scene/lookup';
import type { ObjectRef, Scene } from '../../app/scene/types';
import type { Command } from '../commands/command';
import { currentScene } from '../document/document';
import { select } from '../document/selection';
import { commit } from './commit';
import { editable, selection } from './selected';

/** How far one press raises or lowers, in metres. */
export const HEIGHT_STEP = 2;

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

function splitInHalf(start: Scene, ids: string[]) {
  const nodeIds: string[] = [];
  const scene = ids.reduce((before, id) => {
    const added = splitRoad(before, id, lineOf(before, findById(before.roads, id)!).length / 2);
    nodeIds.push(added.id);
    return added.scene;
  }, start);
  return { scene, nodeIds };
}

/** Into the one that was selected last. */
function mergeAll(start: Scene, ids: string[]) {
  const into = ids.at(-1)!;
  const stands = (scene: Scene, id: string) => findById(scene.nodes, id) !== undefined;
  const scene = ids.reduce(
    (next, id) => (stands(next, id) && stands(next, into) ? mergeNodes(next, id, into) : next),
    start,
  );
  return { scene, nodeIds: ids.filter((id) => stands(scene, id)) };
}

function areMergeable(): boolean {
  const ids = chosen('nodes').map(({ id }) => id);
  return ids.length > 1 && canMerge(currentScene(), ids[0], ids.at(-1)!);
}

const raiseBy = (y: number) => (scene: Scene) => translateObjects(scene, chosen('roads', 'nodes'), { x: 0, y, z: 0 });

export const roadCommands: Command[] = [
  roadCommand({ id: 'road.reverse', title: 'Reverse Road', icon: ArrowLeftRight }, ['roads'], reverseRoads),
  roadCommand({ id: 'road.straighten', title: 'Straighten Road', icon: MoveRight }, ['roads'], straightenRoads),
  roadCommand({ id: 'road.split', title: 'Split Road', icon: GitCommitHorizontal }, ['roads'], splitInHalf),
  roadCommand(
    { id: 'road.raise', title: 'Raise', icon: ArrowUpFromLine, keys: ['PageUp'] },
    ['roads', 'nodes'],
    raiseBy(HEIGHT_STEP),
  ),
  roadCommand(
    { id: 'road.lower', title: 'Lower', icon: ArrowDownToLine, keys: ['PageDown'] },
    ['roads', 'nodes'],
    raiseBy(-HEIGHT_STEP),
  ),
  roadCommand({ id: 'road.merge', title: 'Merge Nodes', icon: Merge, enabled: areMergeable }, ['nodes'], mergeAll),
];
