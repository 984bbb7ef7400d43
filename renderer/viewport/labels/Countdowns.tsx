import { addAfterEffect } from '@react-three/fiber';
import { ArrowUp, Octagon, Triangle } from 'lucide-react';
import { useSyncExternalStore } from 'react';
import { namedArms } from '../../../app/edits/arms';
import { groundDistance } from '../../../app/maths/vectors';
import { signalledJunctions } from '../../../app/network/layout';
import { findById } from '../../../app/scene/lookup';
import { remembered } from '../../../app/scene/remembered';
import { ARMS } from '../../../app/scene/schema';
import type { Phase, Point, Scene, Signal } from '../../../app/scene/types';
import { goesInPhase } from '../../../app/signals/movements';
import { useDocument } from '../../document/document';
import { useSelection } from '../../document/selection';
import { useSignalInterest } from '../../simulation/interest';
import { useLatestReport } from '../../simulation/use-latest-report';
import { signalReport, STAGE_NAMES } from '../../traffic/signal-report';
import { rig } from '../camera/rig';
import { Label } from './Label';

const MOST_COUNTDOWNS = 16;
/** Beyond this, a label would be larger than its crossing. */
const FARTHEST = 900;
/** Labels any closer than this share of the camera's distance would cover one another. */
const SPACING = 0.1;
const ICONS = { green: ArrowUp, yellow: Triangle, allRed: Octagon };

interface Site {
  id: string;
  position: Point;
  signal: Signal;
  size: number;
  /** Each arm's id, and the side of the compass that it lies on. */
  arms: () => [id: string, letters: string][];
}

function sitesOf(scene: Scene): Site[] {
  const crossings = scene.crossings.filter(({ hidden }) => !hidden);
  const junctions = signalledJunctions(scene).flatMap(({ id, position, signal, arms }): Site[] => {
    if (!signal || findById(scene.nodes, id)!.hidden) return [];
    const size = 2 * groundDistance(position, arms[0].mouth);
    return [{ id, position, signal, size, arms: () => namedArms({ arms }).map((arm) => [arm.id, arm.letters]) }];
  });
  const arms = () => ARMS.map((arm): [string, string] => [arm, arm[0].toUpperCase()]);
  return [...crossings.map((crossing) => ({ ...crossing, arms })), ...junctions];
}

/** Dragging the player through a city changes none of them. */
const knownSites = remembered(
  (scene: Scene) => [
    scene.nodes,
    scene.roads,
    scene.roadTypes,
    scene.paths,
    scene.crossings,
    scene.spawners,
    scene.settings,
  ],
  sitesOf,
);

/** As JSON, which compares equal while the choice stays the same. */
function nearestIds(sites: Site[]): string {
  const near = sites
    .filter(({ position }) => Math.abs(position.x - rig.target.x) < FARTHEST)
    .map(({ id, position }) => ({ id, position, gap: rig.target.distanceTo(position) }))
    .filter(({ gap }) => Math.hypot(gap, rig.distance) < FARTHEST)
    .sort((a, b) => a.gap - b.gap);
  const shown: typeof near = [];
  for (const site of near) {
    const hasRoom = shown.every(({ position }) => groundDistance(position, site.position) > SPACING * rig.distance);
    if (hasRoom && shown.push(site) === MOST_COUNTDOWNS) break;
  }
  return JSON.stringify(shown.map(({ id }) => id).sort());
}

export function Countdowns() {
  const scene = useDocument((document) => document.scene);
  const sites = knownSites(scene);
  const ids = JSON.parse(useSyncExternalStore(addAfterEffect, () => nearestIds(sites))) as string[];
  return ids.map((id) => <Countdown key={id} {...findById(sites, id)!} />);
}

/** Whose light is being counted down. */
const goingIn = (phase: Phase, arms: ReturnType<Site['arms']>): string =>
  arms.flatMap(([from, letters]) => (arms.some(([to]) => goesInPhase(phase, from, to)) ? letters : [])).join(' ');

function Countdown({ id, position, size, signal, arms }: Site) {
  useSignalInterest(id);
  const stage = useLatestReport((report) => signalReport(report, id)?.stage);
  const phase = useLatestReport((report) => signal.phases.at(signalReport(report, id)?.phase ?? 0));
  const seconds = useLatestReport((report) => Math.ceil(signalReport(report, id)?.remaining ?? 0));
  const hasGizmo = useSelection(({ objects }) => objects.some((ref) => ref.id === id));
  if (!stage) return null;
  const Icon = ICONS[stage];
  const isHeld = seconds === Infinity;
  return (
    <Label
      at={() => position}
      above={6 + 0.4 * size}
      data-stage={stage}
      data-aside={hasGizmo || undefined}
      role="timer"
      aria-label={`${STAGE_NAMES[stage]} ${isHeld ? 'held by a cue' : `for ${seconds} s`}`}
    >
      <Icon size={12} strokeWidth={3.5} aria-hidden />
      {phase && stage !== 'allRed' && <small>{goingIn(phase, arms())}</small>}
      {isHeld ? 'held' : `${seconds} s`}
    </Label>
  );
}
