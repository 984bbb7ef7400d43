import { layoutScene } from '../network/layout';
import type { Junction, JunctionArm } from '../network/roads/types';
import { findById } from '../scene/lookup';
import type { Scene } from '../scene/types';
import { refTo, settingFix, type Fix } from './fix';
import { armName, quotedName } from './lane-owner';
import { warning, type Problem } from './problem';

/** Those found to have nothing wrong. A junction keeps its object until it changes. */
const soundJunctions = new WeakSet<Junction>();

export function* blockedJunctions(scene: Scene): Generator<Problem> {
  for (const junction of layoutScene(scene).junctions.values()) {
    if (soundJunctions.has(junction)) continue;
    const blocked = junction.arms.filter((arm) => isBlocked(junction, arm));
    if (blocked.length === 0) soundJunctions.add(junction);
    const ref = refTo('nodes', junction);
    for (const arm of blocked) {
      const hint = arm.isRail ? ' Tracks connect only at a gentle angle.' : '';
      const message = `At ${quotedName(scene, ref)}, no turn leads on from ${armName(scene, arm.id)}, so its traffic leaves there.${hint}`;
      yield warning('no-way-on', message, [ref], junction.position, allowingTurns(scene, junction, arm));
    }
  }
}

function isBlocked({ arms, turns }: Junction, arm: JunctionArm): boolean {
  const couldGoOn =
    arm.incoming.length > 0 &&
    arms.some((other) => other !== arm && other.isRail === arm.isRail && other.outgoing.length > 0);
  return couldGoOn && !turns.some(({ from }) => from === arm.id);
}

function allowingTurns(scene: Scene, junction: Junction, arm: JunctionArm): Fix | undefined {
  const { bans = [], connections = [] } = findById(scene.nodes, junction.id)!;
  if (![...bans, ...connections].some(({ from }) => from === arm.id)) return undefined;
  const others = <Entry extends { from: string }>(list: Entry[]) => {
    const kept = list.filter(({ from }) => from !== arm.id);
    return kept.length > 0 ? kept : undefined;
  };
  const values = { bans: others(bans), connections: others(connections) };
  return settingFix(scene, 'Allow Its Turns', [refTo('nodes', junction), values]);
}
