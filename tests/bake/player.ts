// Plays a baked file by the glTF specification alone, as an engine would.
import { NodeIO } from '@gltf-transform/core';
import { validateBytes } from 'gltf-validator';
import { Quaternion, Vector3 } from 'three';
import { DEFAULT_BAKE } from '../../app/bake/options';
import { modelReader } from '../../main/models/read-model';
import { bake } from '../../sim/bake/bake';

export const SCENERY = ['roads', 'terrain', 'buildings'];

export async function baked(scene, options = {}, context = {}) {
  const { glb, report } = await bake(
    scene,
    { ...DEFAULT_BAKE, ...options },
    { readModel: modelReader({}), ...context },
  );
  return { glb, report, ...(await playerOf(glb)) };
}

export async function errorsIn(glb) {
  const { issues } = await validateBytes(glb, { maxIssues: 0 });
  return issues.messages.filter(({ severity }) => severity === 0).slice(0, 5);
}

export async function playerOf(glb) {
  const root = (await new NodeIO().readBinary(glb)).getRoot();
  const channels = new Map(root.listNodes().map((node) => [node, {}]));
  for (const channel of root.listAnimations()[0]?.listChannels() ?? [])
    channels.get(channel.getTargetNode())[channel.getTargetPath()] = channel.getSampler();

  function valueOf(node, path, time, rest) {
    const sampler = channels.get(node)[path];
    if (!sampler) return rest;
    const times = sampler.getInput().getArray();
    const key = times.findLastIndex((start) => start <= Math.fround(time));
    const [from, to] = [key, Math.min(key + 1, times.length - 1)].map((at) => sampler.getOutput().getElement(at, []));
    if (sampler.getInterpolation() === 'STEP' || key === times.length - 1) return from;
    const share = (time - times[key]) / (times[key + 1] - times[key]);
    if (path === 'rotation') return new Quaternion(...from).slerp(new Quaternion(...to), share).toArray();
    return from.map((value, axis) => value + share * (to[axis] - value));
  }
  const groups = root.getDefaultScene().listChildren();
  const nodesIn = (...names) =>
    groups.filter((group) => names.includes(group.getName())).flatMap((group) => group.listChildren());
  const shownAt = (time, ...names) =>
    nodesIn(...names)
      .filter((node) => valueOf(node, 'scale', time, node.getScale())[0] > 0)
      .map((node) => ({
        node,
        name: node.getName(),
        position: new Vector3(...valueOf(node, 'translation', time, node.getTranslation())),
        rotation: new Quaternion(...valueOf(node, 'rotation', time, node.getRotation())),
        scale: valueOf(node, 'scale', time, node.getScale()),
      }));
  return { root, groups: groups.map((group) => group.getName()), nodesIn, shownAt };
}
