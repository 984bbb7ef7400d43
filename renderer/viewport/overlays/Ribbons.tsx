import { invalidate, useFrame } from '@react-three/fiber';
import { memo, useEffect, useLayoutEffect, useMemo, useRef } from 'react';
import { BufferAttribute, BufferGeometry, type Material, type Mesh } from 'three';
import type { Strips } from '../../../app/meshes/lane-strips';
import { LEVEL } from './scales';

interface Props {
  strips: Strips;
  /** One for each strip. New ones rewrite a byte for each vertex, and leave the geometry alone. */
  values: ArrayLike<number>;
  /** By default, the values are levels. */
  levelOf?: (value: number) => number;
  material: Material;
  /** The order in which see-through ribbons are laid over one another. */
  order: number;
  /** Metres from the camera. */
  within?: number;
  visible?: boolean;
}

const geometryOf = ({ positions, rights, indices }: Strips) =>
  new BufferGeometry()
    .setIndex(new BufferAttribute(indices, 1))
    .setAttribute('position', new BufferAttribute(positions, 3))
    .setAttribute('right', new BufferAttribute(rights, 2))
    .setAttribute('level', new BufferAttribute(new Uint8Array(positions.length / 3), 1));

export const Ribbons = memo(function Ribbons(props: Props) {
  const { strips, values, levelOf, material, order, within = Infinity, visible = true } = props;
  const mesh = useRef<Mesh>(null);
  const isBare = useRef(false);
  const geometry = useMemo(() => geometryOf(strips), [strips]);
  useEffect(
    () => () => {
      geometry.dispose();
      invalidate();
    },
    [geometry],
  );

  useLayoutEffect(() => {
    const levels = geometry.getAttribute('level');
    isBare.current = true;
    for (let strip = 0, vertex = 0; visible && strip < values.length; strip++) {
      const level = levelOf ? levelOf(values[strip]) : values[strip];
      isBare.current &&= level === LEVEL.none;
      for (; vertex < strips.ends[strip]; vertex++) levels.array[vertex] = level;
    }
    levels.needsUpdate = true;
    invalidate();
  }, [geometry, strips, values, levelOf, visible]);

  useFrame(({ camera }) => {
    if (mesh.current)
      mesh.current.visible = !isBare.current && mesh.current.position.distanceTo(camera.position) < within;
  });
  return <mesh ref={mesh} position={strips.origin} geometry={geometry} material={material} renderOrder={order} />;
});
