// Where tracks meet. Like connects only with like, so a track and a road at one node make a level crossing.
import { cosDegrees, sinDegrees } from '../../maths/angles';
import type { RoadNode } from '../../scene/types';
import type { JunctionArm, Turn } from './types';

/** At a switch only a gentle turn connects. A lone corner is rounded instead, unless it doubles back. */
const SHARPEST = { atSwitch: 50, atCorner: 135 };
/** What a turn between tracks is given room for. */
const TRACK_RADIUS = 60;

type Arms = { arms: Pick<JunctionArm, 'isRail'>[] };

export const countTracks = ({ arms }: Arms): number => arms.reduce((sum, { isRail }) => sum + Number(isRail), 0);

export const isLevelCrossing = (junction: Arms): boolean =>
  countTracks(junction) > 1 && junction.arms.length - countTracks(junction) > 1;

export const tracksConnect = (degrees: number, tracks: number): boolean =>
  Math.abs(degrees) <= (tracks > 2 ? SHARPEST.atSwitch : SHARPEST.atCorner);

/** Metres from the node at which a turn by this much begins. */
export const roomForTurn = (degrees: number): number =>
  (TRACK_RADIUS * sinDegrees(Math.abs(degrees) / 2)) / cosDegrees(degrees / 2);

/** A switch has signals by itself, and so has a joint at which tracks part or join. */
export function needsBlockSignals({ blockSignal }: RoadNode, arms: JunctionArm[]): boolean {
  const tracks = arms.filter(({ isRail }) => isRail);
  if (tracks.length !== 2) return tracks.length > 2;
  const differ = ({ incoming }: JunctionArm, { outgoing }: JunctionArm) =>
    incoming.length > 0 && outgoing.length > 0 && incoming.length !== outgoing.length;
  return blockSignal === true || differ(tracks[0], tracks[1]) || differ(tracks[1], tracks[0]);
}

/** Names the signal that stands before a turn. */
export const blockSignalKey = ({ nodeId, from, fromLane }: Pick<Turn, 'nodeId' | 'from' | 'fromLane'>): string =>
  JSON.stringify([nodeId, from, fromLane]);
