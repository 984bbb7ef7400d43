// How volumes and closures stand: as the run has them, or as it would begin.
import { zoneOf } from '../../app/network/zone';
import { sizeOfPlayer } from '../../app/scene/players';
import type { Closure, Scene, Volume } from '../../app/scene/types';
import type { Report } from '../../sim/protocol/frame';

/** How long a volume stays lit once it has fired a cue. */
const LIT_SECONDS = 1.5;

export const isClosedNow = ({ id, closed }: Closure, report: Report | undefined): boolean =>
  report?.cues ? report.cues.closedIds.includes(id) : closed;

/** The ids of those that hold a player marker, or have just fired a cue. */
export function litVolumes({ volumes, players, cues }: Scene, report: Report | undefined): Set<string> {
  const hasJustFired = (id: string) =>
    report && report.time - (report.cues?.firedAt.get(id) ?? -Infinity) < LIT_SECONDS;
  const isHeld = (volume: Volume) =>
    players.some((player) => zoneOf(volume).holdsPlayer({ ...player, ...sizeOfPlayer(player) }));
  return new Set([
    ...volumes.filter(isHeld).map(({ id }) => id),
    ...cues.flatMap(({ id, when }) => (when.on === 'enter' && hasJustFired(id) ? when.volume : [])),
  ]);
}
