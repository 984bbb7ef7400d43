import { Converter } from '../../app/export/converter';
import { signalRecords } from '../../app/export/network-records';
import { DEFAULT_TOLERANCE } from '../../app/export/options';
import { nodeRecords } from '../../app/export/road-records';
import { AXES } from '../../app/export/targets';
import { arcTangent, DEGREES_PER_RADIAN } from '../../app/maths/angles';
import { norm } from '../../app/maths/vectors';
import { paintOf } from '../../app/meshes/vehicle-paints';
import { layoutScene } from '../../app/network/layout';
import type { LaneNetwork } from '../../app/network/types';
import { parkedCars } from '../../app/parking/parked-cars';
import { findProblems } from '../../app/problems/find-problems';
import { displayName } from '../../app/scene/lookup';
import type { Scene } from '../../app/scene/types';
import { PEDESTRIAN_SIZE } from '../protocol/walkers';
import type { BodyType, Level, Placed, StopLine } from './types';

const AS_IT_IS = new Converter(AXES.three, DEFAULT_TOLERANCE);

const placed = ({ id, position, heading }: Placed): Placed => ({
  id,
  position: { ...position },
  heading: heading / DEGREES_PER_RADIAN,
});

function once<Value>(make: () => Value): () => Value {
  let value: Value | undefined;
  return () => (value ??= make());
}

/** All of it is copied, so that nothing a game does to it reaches the run. */
export function levelOf(scene: Scene, network: LaneNetwork): Level {
  // In the order of a frame's types, in which people come last.
  const types: BodyType[] = [
    ...scene.vehicleTypes.map(({ id, shape, length, width, height, model }) => ({
      id,
      shape,
      length,
      width,
      height,
      modelFile: model?.file,
    })),
    { id: 'pedestrian', shape: 'pedestrian', ...PEDESTRIAN_SIZE, modelFile: undefined },
  ];
  const lanes = once(() =>
    network.lanes.map(({ key, curve, next, isRail = false }) => ({
      id: key,
      points: AS_IT_IS.line(curve),
      nextIds: next.map(({ lane }) => network.lanes[lane].key),
      isRail,
    })),
  );
  const parked = once(() =>
    parkedCars(scene).map(({ type, lot, position, direction: { x, y, z } }) => ({
      type: types[scene.vehicleTypes.indexOf(type)],
      paint: paintOf(type.shape, lot),
      position: { ...position },
      heading: arcTangent(x, z),
      pitch: arcTangent(y, norm(x, z)),
    })),
  );
  const stopLines = once(() => stopLinesOf(scene, network));
  const problems = once(() => findProblems(scene).map(({ severity, message }) => ({ severity, message })));
  return {
    types: [...types],
    cues: scene.cues.map((cue) => ({ id: cue.id, name: displayName(cue) })),
    players: scene.players.map(placed),
    backdrops: scene.backdrops.map((each) => ({ ...placed(each), file: each.file, scale: each.scale })),
    credit: scene.settings.credit,
    get lanes() {
      return lanes();
    },
    get stopLines() {
      return stopLines();
    },
    get parkedCars() {
      return parked();
    },
    get problems() {
      return problems();
    },
  };
}

function stopLinesOf(scene: Scene, network: LaneNetwork): StopLine[] {
  const signalIds = new Set(network.signals.map(({ id }) => id));
  const records = [
    signalRecords(scene.crossings, network, AS_IT_IS),
    nodeRecords(scene, layoutScene(scene), network, AS_IT_IS),
  ];
  return records.flatMap(({ stopLines, movements }) => {
    const exits = new Map(stopLines.map(({ id }) => [id, new Set<string>()]));
    for (const { stopLineId, toArm } of movements) exits.get(stopLineId)!.add(toArm);
    return stopLines
      .map(({ id, crossingId, nodeId, arm, position, heading }) => ({
        signalId: crossingId || nodeId,
        from: arm,
        to: [...exits.get(id)!],
        position,
        heading: heading / DEGREES_PER_RADIAN,
      }))
      .filter(({ signalId }) => signalIds.has(signalId));
  });
}
