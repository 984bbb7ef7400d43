import { Color, Vector3 } from 'three';
import { TOWARD_SUN } from '../../../app/meshes/sun';

export const SUN = new Vector3(...TOWARD_SUN);
export const HORIZON = new Color('#dbe8ee');
export const ZENITH = new Color('#6ea6dd');
export const GROUND = new Color('#86a873');
