// Ordinary traffic is connected as if the limited lanes were not there, so a bus lane by the kerb takes no turn away
// from cars. The limited lanes keep the connections that they would have had as ordinary ones.
import type { Connection } from './connections';
import { sameAccess, type LaneAccess } from './lane-access';
import type { JunctionArm } from './types';

const openLanes = (access: LaneAccess) => access.flatMap((limit, lane) => (limit ? [] : [lane]));

const withOpenLanes = (arm: JunctionArm): JunctionArm => ({
  ...arm,
  incoming: openLanes(arm.incomingAccess).map((lane) => arm.incoming[lane]),
  outgoing: openLanes(arm.outgoingAccess).map((lane) => arm.outgoing[lane]),
});

export function aroundLimitedLanes(
  from: JunctionArm,
  targets: JunctionArm[],
  generate: (from: JunctionArm, targets: JunctionArm[]) => Connection[],
): Connection[] {
  const all = generate(from, targets);
  if (!from.incomingAccess.some(Boolean) && !targets.some((to) => to.outgoingAccess.some(Boolean))) return all;

  const open = targets.map(withOpenLanes).filter(({ outgoing }) => outgoing.length > 0);
  const ordinary = generate(withOpenLanes(from), open).map(({ fromLane, to: { id }, toLane }) => {
    const to = targets.find((arm) => arm.id === id)!;
    return {
      from,
      fromLane: openLanes(from.incomingAccess)[fromLane],
      to,
      toLane: openLanes(to.outgoingAccess)[toLane],
    };
  });
  const limited = all.filter(({ fromLane, to, toLane }) => from.incomingAccess[fromLane] ?? to.outgoingAccess[toLane]);
  const wanted = [...ordinary, ...limited, ...limited.flatMap(wayRoundOtherLimit)];
  return wanted.filter(
    (a, index) =>
      index === wanted.findIndex((b) => a.fromLane === b.fromLane && a.to === b.to && a.toLane === b.toLane),
  );
}

/** A bus lane that runs into a taxi lane also leads to the nearest lane that its buses may use. */
function wayRoundOtherLimit(connection: Connection): Connection[] {
  const { from, fromLane, to, toLane } = connection;
  const own = from.incomingAccess[fromLane];
  const [nearest] = to.outgoingAccess
    .flatMap((limit, lane) => (!limit || sameAccess(limit, own) ? [lane] : []))
    .sort((a, b) => Math.abs(a - toLane) - Math.abs(b - toLane));
  return own && nearest !== undefined ? [{ ...connection, toLane: nearest }] : [];
}
