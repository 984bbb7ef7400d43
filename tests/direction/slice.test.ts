import { BoxGeometry, Mesh, Ray, Vector3 } from 'three';
import { expect, test } from 'vitest';
import { pickRoad } from '../../app/picking/pick-road';
import { createScene } from '../../app/scene/complete';
import { floorsOnShow, raycastBackdrops, showBackdrop } from '../../renderer/viewport/backdrop/surface';
import { useSlice } from '../../renderer/viewport/slice/slice';
import { node, road } from '../support/random-roads';

const DOWN = new Vector3(0, -1, 0);

test('a click lands under what the slice hides, and a drop still sees it', () => {
  for (const top of [0, 6]) showBackdrop(`deck ${top}`, new Mesh(new BoxGeometry(9, 1, 9).translate(0, top - 0.5, 0)));
  const landing = () => raycastBackdrops(new Ray(new Vector3(1, 50, 2), DOWN)).point.y;
  expect(landing()).toBeCloseTo(6);
  useSlice.setState({ slice: { height: 3, min: 0, max: 9 } });
  expect(landing()).toBeCloseTo(0);
  expect(floorsOnShow()(1, 2)).toEqual([expect.closeTo(0), expect.closeTo(6)]);
});

test('a click picks the road under a bridge that the slice hides', () => {
  const high = [-50, 50].map((z, at) => ({ id: `h${at}`, position: { x: 0, y: 6, z }, elevation: 6 }));
  const scene = createScene({
    nodes: [node('w', -50, 0), node('e', 50, 0), ...high],
    roads: [road('w', 'e'), road('h0', 'h1')],
  });
  const rayAt = ({ x, y }) => ({ origin: { x, y: 50, z: y }, direction: DOWN });
  const lens = { rayAt, depthOf: () => 1, project: ({ x, z }) => ({ x, y: z }), metresPerPixel: () => 1 };
  const pixel = { x: 0, y: 0 };
  const picked = (ceiling) =>
    pickRoad(scene, { pixel, ray: rayAt(pixel), lens: { ...lens, ceiling } }, () => true).road.id;
  expect([picked(undefined), picked(3)]).toEqual(['h0-h1', 'w-e']);
});
