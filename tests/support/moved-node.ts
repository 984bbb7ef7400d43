export function withNodeMoved(scene, at, x, z) {
  const { position } = scene.nodes[at];
  const moved = { ...scene.nodes[at], position: { ...position, x: position.x + x, z: position.z + z } };
  return { ...scene, nodes: scene.nodes.with(at, moved) };
}
