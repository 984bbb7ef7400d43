import type { Access } from '../../scene/types';
import type { StripEnd } from './strips';

/** Lane by lane from the kerb; undefined where everyone may drive. */
export type LaneAccess = (Access | undefined)[];

const allOpen: LaneAccess[] = [];

/** Of the lanes that leave from this end of a strip. */
export function accessLeaving({ strip: { profile, laneAccess }, isStart }: StripEnd): LaneAccess {
  const direction = isStart ? 'forward' : 'backward';
  if (!laneAccess) return (allOpen[profile[direction].length] ??= profile[direction].map(() => undefined));
  return profile[direction].map((_, lane) => {
    const { classes, topSpeed } = laneAccess.find((each) => each.direction === direction && each.lane === lane) ?? {};
    return (classes || topSpeed) && { ...(classes && { classes }), ...(topSpeed && { topSpeed }) };
  });
}

export const accessArriving = ({ strip, isStart }: StripEnd): LaneAccess => accessLeaving({ strip, isStart: !isStart });

const spell = ({ classes, topSpeed }: Access = {}) => `${classes?.toSorted()} ${topSpeed?.min} ${topSpeed?.max}`;

export const sameAccess = (a: Access | undefined, b: Access | undefined): boolean => a === b || spell(a) === spell(b);

/** Whether each lane has the same limits on both sides of a joint whose lanes match. */
export function accessMatches([a, b]: StripEnd[]): boolean {
  const carriesOn = (from: StripEnd, to: StripEnd) =>
    accessArriving(from).every((access, lane) => sameAccess(access, accessLeaving(to)[lane]));
  return carriesOn(a, b) && carriesOn(b, a);
}
