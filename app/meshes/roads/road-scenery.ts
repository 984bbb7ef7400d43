// All that is drawn for a scene's roads and nodes. Each thing is rebuilt only when what it shows has changed.
import type { Layout } from '../../network/layout-types';
import { Memo, serialOf } from '../../network/memo';
import type { RoadScene } from '../../network/roads/strips';
import { findById } from '../../scene/lookup';
import type { Mesh } from '../mesh';
import type { SignalSite } from '../signal';
import { ROOM_FOR_ARROWS } from './approach';
import { armsOf } from './arms';
import { batchRoads, type RoadBatch, type Stretch } from './batches';
import { junctionLook, type JunctionLook } from './junction';
import { piecesOf } from './pieces';
import { roadMesh, type RoadMesh } from './road-mesh';
import { sectionOf } from './section';

export interface RoadScenery {
  batches: RoadBatch[];
  solids: Mesh[];
  signals: SignalSite[];
}

const meshes = new Memo<RoadMesh>();
const stretches = new Memo<Stretch>();
const looks = new Memo<JunctionLook>();

export function buildRoadScenery(scene: RoadScene, layout: Layout): RoadScenery {
  const side = scene.settings.drivingSide;
  const drawn: Stretch[] = [];
  const [solids, signals]: [Mesh[], SignalSite[]] = [[], []];

  for (const shape of layout.roads.values()) {
    const road = findById(scene.roads, shape.id)!;
    if (road.hidden) continue;
    const section = sectionOf(shape.profile, road.speedLimit ?? findById(scene.roadTypes, road.type)!.speedLimit);
    const mesh = meshes.get(`${shape.profile.key} ${section.divider}`, () => roadMesh(section));
    const key = `${serialOf(shape)} ${serialOf(mesh)}`;
    drawn.push(stretches.get(key, () => ({ mesh, pieces: piecesOf(shape), buried: false })));
  }

  for (const junction of layout.junctions.values()) {
    const { id, position, signal } = junction;
    const isHidden = (armId: string) => (findById(scene.roads, armId) ?? findById(scene.paths, armId))?.hidden;
    if (findById(scene.nodes, id)!.hidden || junction.arms.every((arm) => isHidden(arm.id))) continue;
    const roadOf = (armId: string) => {
      const shape = layout.roads.get(armId);
      return shape && { shape, isStart: findById(scene.roads, armId)!.from === id };
    };
    const roomy = junction.arms.map((arm) => {
      const shape = layout.roads.get(arm.id);
      return shape && shape.end - shape.start >= ROOM_FOR_ARROWS;
    });
    const look = looks.get(`${serialOf(junction)} ${roomy} ${side}`, () =>
      junctionLook(junction, armsOf(junction, roadOf), side),
    );
    solids.push(look.mesh);
    if (signal) signals.push({ id, position, signal, armIds: junction.arms.map((arm) => arm.id), arms: look.heads });
  }

  for (const memo of [meshes, stretches, looks]) memo.finishCompile();
  return { batches: batchRoads(drawn), solids, signals };
}
