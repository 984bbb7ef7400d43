// Where tracks meet. Like connects only with like, so a track and a road at one node make a level crossing.
import { cosDegrees, sinDegrees } from '../../maths/angles';
import type { Junction, JunctionArm } from './types';

/** At a switch only a gentle turn connects. A lone corner is rounded instead, unless it doubles back. */
const SHARPEST = { atSwitch: 50, atCorner: 135 };
/** What a turn between tracks is given room for. */
const TRACK_RADIUS = 60;

type Arms = { arms: Pick<JunctionArm, 'isRail'>[] };

export const countTracks = ({ arms }: Arms): number => arms.reduce((sum, { isRail }) => sum + Number(isRail), 0);

export const isLevelCrossing = (junction: Arms): boolean =>
  countTracks(junction) > 1 && junction.arms.length - countTracks(junction) > 1;

export const isRailTurn = ({ arms }: Pick<Junction, 'arms'>, { from }: { from: string }): boolean =>
  arms.some(({ id, isRail }) => isRail && id === from);

export const tracksConnect = (degrees: number, tracks: number): boolean =>
  Math.abs(degrees) <= (tracks > 2 ? SHARPEST.atSwitch : SHARPEST.atCorner);

/** Metres from the node at which a turn by this much begins. */
export const roomForTurn = (degrees: number): number =>
  (TRACK_RADIUS * sinDegrees(Math.abs(degrees) / 2)) / cosDegrees(degrees / 2);
