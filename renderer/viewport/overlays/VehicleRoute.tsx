import { useMemo } from 'react';
import { stripsAlong } from '../../../app/meshes/lane-strips';
import { COLOURS } from '../../theme/colours';
import { ribbonMaterial } from './materials';
import { Ribbons } from './Ribbons';
import { LEVEL } from './scales';

const paint = ribbonMaterial({ ramp: [COLOURS.route], metres: [0.8, 0.8], pixels: [4, 4], opacity: 0.95, rank: 2 });
const LEVELS = [LEVEL.least];

/** `points` are x, y, z triples, two at least. */
export function VehicleRoute({ points }: { points: Float32Array }) {
  const strips = useMemo(() => stripsAlong([{ points, samples: [...Array(points.length / 3).keys()] }]), [points]);
  return <Ribbons strips={strips} values={LEVELS} material={paint} order={-1} />;
}
