// Which corridor the Green Wave panel shows, and how. None of it is part of the scene.
import { create } from 'zustand';
import { passagesOf } from '../../app/edits/green-wave';
import { signalSite, type SignalSite } from '../../app/edits/signal-sites';
import { layoutScene } from '../../app/network/layout';
import type { ObjectRef, Scene } from '../../app/scene/types';
import type { Passage } from '../../app/signals/bands';
import { findCorridor, oppositeCorridor, type Corridor } from '../../app/signals/corridor';
import { currentScene, useDocument } from '../document/document';
import { settledScene } from '../viewport/transit/settled-scene';

interface WaveState {
  picked: ObjectRef[];
  /** 0 for the way that it was picked, and 1 for the way back. */
  direction: number;
  /** The corridor's own until the designer sets one. */
  speed: number | undefined;
  zoom: number;
  isShown: boolean;
}

const UNSET = { direction: 0, speed: undefined, zoom: 1 };

export const useWave = create<WaveState>(() => ({ picked: [], isShown: false, ...UNSET }));

export const pickCorridor = (picked: ObjectRef[]): void => useWave.setState({ picked, ...UNSET });

useDocument.subscribe(({ generation }, before) => generation !== before.generation && pickCorridor([]));

/** One direction of the corridor, with its signals as they are now. */
export interface Way {
  corridor: Corridor;
  passages: Passage[];
  sites: SignalSite[];
}

const NO_WAYS: Way[] = [];
let last: { scene: Scene; picked: ObjectRef[]; shape: unknown[]; ways: Way[] } | undefined;

/** None, one or both directions. The search is made again only when lanes or stop lines change, not for a retiming. */
export function shownWays(): Way[] {
  const [scene, { picked, isShown }] = [sceneToShow(), useWave.getState()];
  if (!isShown || picked.length === 0) return NO_WAYS;
  if (last?.scene === scene && last.picked === picked) return last.ways;
  const { lanes, stopLines } = layoutScene(scene);
  const shape = [picked, lanes, stopLines];
  const kept = last?.shape.every((part, at) => part === shape[at]) ? last.ways : undefined;
  const ways = (kept?.map(({ corridor }) => corridor) ?? bothWays(scene, picked)).map((corridor) => ({
    corridor,
    passages: passagesOf(scene, corridor),
    sites: corridor.signals.map(({ ref }) => signalSite(scene, ref)!),
  }));
  return (last = { scene, picked, shape, ways }).ways;
}

/** An edit may have made the street one-way. */
export const shownDirection = (): number => Math.min(useWave.getState().direction, shownWays().length - 1);

export const shownWay = (): Way | undefined => shownWays().at(shownDirection());

/** A drag that moves roads is followed on its release, but one that only retimes their nodes at once. */
function sceneToShow(): Scene {
  const [scene, settled] = [currentScene(), settledScene()];
  const isInPlace = ({ position }: Scene['nodes'][number], at: number) => position === settled.nodes[at]?.position;
  const isRetimed =
    scene.roads === settled.roads && scene.paths === settled.paths && scene.roadTypes === settled.roadTypes;
  return scene !== settled && isRetimed && scene.nodes.every(isInPlace) ? scene : settled;
}

function bothWays(scene: Scene, picked: ObjectRef[]): Corridor[] {
  const corridor = findCorridor(scene, picked);
  return corridor ? [corridor, oppositeCorridor(scene, corridor) ?? []].flat() : [];
}
