import { useEffect, useMemo } from 'react';
import { stripsAlong } from '../../../app/meshes/lane-strips';
import { COLOURS } from '../../theme/colours';
import { ribbonMaterial } from './materials';
import { ribbonGeometry } from './ribbons';
import { LEVEL } from './scales';

const paint = ribbonMaterial({ ramp: [COLOURS.route], metres: [0.8, 0.8], pixels: [4, 4], opacity: 0.95, rank: 2 });

/** `points` are x, y, z triples, two at least. */
export function VehicleRoute({ points }: { points: Float32Array }) {
  const { origin, geometry } = useMemo(() => {
    const strips = stripsAlong([{ points, samples: [...Array(points.length / 3).keys()] }]);
    const geometry = ribbonGeometry(strips);
    geometry.getAttribute('level').array.fill(LEVEL.least);
    return { origin: strips.origin, geometry };
  }, [points]);
  useEffect(() => () => geometry.dispose(), [geometry]);
  return <mesh position={origin} geometry={geometry} material={paint} />;
}
