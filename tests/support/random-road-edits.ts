import { translateObjects } from '../../app/edits/transform';
import { anchorAt, anchorOn } from '../../app/edits/roads/anchors';
import { draftRoad, layRoad } from '../../app/edits/roads/lay';
import { lineOf } from '../../app/edits/roads/lines';
import { mergeNodes } from '../../app/edits/roads/merge';
import { curvedPlan, straightPlan } from '../../app/edits/roads/plans';
import { deleteNodes, deleteRoads } from '../../app/edits/roads/remove';
import { bendRoad, retypeRoads, reverseRoads, setDrivingSide, straightenRoads } from '../../app/edits/roads/reshape';
import { draftConversion, layRoundabout } from '../../app/edits/roads/roundabout';
import { splitRoad } from '../../app/edits/roads/split';
import { between as partWay, plus } from '../../app/maths/vectors';
import { hitOn } from '../../app/picking/pick-road';
import { roadsAt } from '../../app/scene/lookup';
import { CONTROLS } from '../../app/scene/schema-roads';
import { groundHeight } from '../../app/terrain/height';

const TYPES = ['street', 'street', 'avenue', 'one-way', 'alley', 'boulevard'];

/** One of the things that a designer does to roads under running traffic. What the tools would refuse changes nothing. */
export function randomRoadEdit(scene, { between, pick, chance }, types = TYPES) {
  const surface = ({ x, z }) => ({ x, y: groundHeight(scene, x, z), z });
  const nudge = (reach) => ({ x: between(-reach, reach), y: 0, z: between(-reach, reach) });
  const open = (near, elevation = 0) => {
    const point = surface(plus(near, nudge(150)));
    return { point: { ...point, y: point.y + elevation }, elevation };
  };
  const draw = (from, to) => {
    const bend = plus(partWay(from.point, to.point, 0.5), nudge(30));
    const plan = chance(0.6) ? straightPlan(from.point, to.point) : curvedPlan(from.point, bend, to.point);
    const draft = draftRoad(scene, { from, to, plan, type: pick(types) }, surface);
    return draft.refusal ? scene : layRoad(scene, draft).scene;
  };
  const [road, node] = [pick(scene.roads), pick(scene.nodes)];
  if (!road) return draw(open(nudge(0)), open(nudge(0)));

  const line = lineOf(scene, road);
  const along = line.length * between(0.2, 0.8);
  const onRoad = anchorOn(scene, hitOn(scene, road, line.at(along).point), 4);
  const arms = roadsAt(scene, node.id).map(({ id }) => id);
  const setNode = (patch) => ({
    ...scene,
    nodes: scene.nodes.map((other) => (other === node ? { ...node, ...patch } : other)),
  });
  const convert = () => {
    const draft = draftConversion(scene, node.id, surface);
    return !draft.refusal && layRoundabout(scene, draft).scene;
  };
  const phases = arms.map((arm) => ({ go: [arm], green: Math.round(between(4, 15)), yellow: 3, allRed: 1.5 }));
  const edits = [
    () => draw(anchorAt(node), open(node.position)),
    () => draw(onRoad, open(onRoad.point, chance(0.2) ? 6 : 0)),
    () => draw(onRoad, anchorAt(node)),
    () => draw(open(onRoad.point), open(onRoad.point)),
    () => translateObjects(scene, [{ kind: 'nodes', id: node.id }], nudge(pick([0.3, 3, 15]))),
    () => translateObjects(scene, [{ kind: 'nodes', id: node.id }], nudge(pick([0.3, 3, 15]))),
    () => translateObjects(scene, [{ kind: 'roads', id: road.id }], { ...nudge(5), y: pick([0, 0, 2]) }),
    () => bendRoad(scene, road.id, plus(line.at(line.length / 2).point, nudge(line.length / 8))),
    () => straightenRoads(scene, [road.id]),
    () => line.length > 20 && splitRoad(scene, road.id, along).scene,
    () => reverseRoads(scene, [road.id]),
    () => retypeRoads(scene, [road.id], pick(types)),
    () => chance(0.5) && deleteRoads(scene, [road.id]),
    () => chance(0.5) && deleteNodes(scene, [node.id]),
    () => line.length < 60 && mergeNodes(scene, road.from, road.to),
    () => arms.length > 2 && convert(),
    () => arms.length > 2 && setNode({ control: pick(CONTROLS) }),
    () => arms.length > 2 && setNode({ control: 'signal', signal: { offset: 0, phases } }),
    () => arms.length > 2 && setNode({ bans: [{ from: arms[0], to: pick(arms.slice(1)) }] }),
    () => chance(0.1) && setDrivingSide(scene, pick(['left', 'right'])),
  ];
  return pick(edits)() || scene;
}
