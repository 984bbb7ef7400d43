import { looksOf, topOf, TOPS } from '../../app/meshes/figure';

/** For `dressedFigure`. Its top is the one that the editor shows; there are only two of each, so that nodes are shared. */
export const outfitOf = (id: number): number => TOPS.indexOf(topOf(id)) + TOPS.length * (looksOf(id) & 1);
