// Which cells of two sweeps touch. Each sweep has a tree of bounding boxes, and the two trees are descended together.
import { BOTH_LARGE, CARS, LARGE_AND_CAR, PAIRINGS } from '../bodies';
import { CLEARANCE } from '../stop-lines';
import { CELL, type Sweep } from './sweep';

const LEAF_CELLS = 4;

export interface Touch {
  a: number;
  b: number;
  /** A bit for each pairing of sizes that would touch. Two large ones always do. */
  pairings: number;
  /** 1 where the lanes run the same way, −1 where they are opposed. */
  alignment: number;
}

/** A complete binary tree in one array, four numbers to a box, with the root at 1 and the leaves from `leaves`. */
interface Tree {
  leaves: number;
  boxes: Float32Array;
}

const trees = new WeakMap<Sweep, Tree>();

/** In the order of `a`, then `b`. A sweep against itself gives each pair once. */
export function touchingCells(a: Sweep, b: Sweep, ignored: (touch: Touch) => boolean, isSameLane: boolean): Touch[] {
  const [treeA, treeB] = [treeOf(a), treeOf(b)];
  const touches: Touch[] = [];
  const compareLeaves = (firstA: number, firstB: number) => {
    for (let cellA = firstA; cellA < Math.min(a.count, firstA + LEAF_CELLS); cellA++) {
      for (let cellB = firstB; cellB < Math.min(b.count, firstB + LEAF_CELLS); cellB++) {
        if ((isSameLane && cellB <= cellA) || !overlap(a, cellA, b, cellB, BOTH_LARGE)) continue;
        const touch = { a: cellA, b: cellB, pairings: 0, alignment: alignmentOf(a, cellA, b, cellB) };
        if (overlap(a, cellA, b, cellB, CARS)) touch.pairings = 0b1111;
        else for (const pairing of PAIRINGS) if (overlap(a, cellA, b, cellB, pairing)) touch.pairings |= 1 << pairing;
        if (!ignored(touch)) touches.push(touch);
      }
    }
  };
  const descend = (nodeA: number, sizeA: number, nodeB: number, sizeB: number): void => {
    if (!boxesMeet(treeA.boxes, nodeA * 4, treeB.boxes, nodeB * 4)) return;
    if (sizeA === 1 && sizeB === 1) {
      compareLeaves((nodeA - treeA.leaves) * LEAF_CELLS, (nodeB - treeB.leaves) * LEAF_CELLS);
    } else if (sizeA >= sizeB) {
      descend(nodeA * 2, sizeA / 2, nodeB, sizeB);
      descend(nodeA * 2 + 1, sizeA / 2, nodeB, sizeB);
    } else {
      descend(nodeA, sizeA, nodeB * 2, sizeB / 2);
      descend(nodeA, sizeA, nodeB * 2 + 1, sizeB / 2);
    }
  };
  descend(1, treeA.leaves, 1, treeB.leaves);
  return touches.sort((first, second) => first.a - second.a || first.b - second.b);
}

function alignmentOf(a: Sweep, cellA: number, b: Sweep, cellB: number): number {
  const [atA, atB] = [cellA * CELL.stride, cellB * CELL.stride];
  return (
    a.cells[atA + CELL.alongX] * b.cells[atB + CELL.alongX] + a.cells[atA + CELL.alongZ] * b.cells[atB + CELL.alongZ]
  );
}

/** Two rectangles overlap unless one of their four axes separates them. */
function overlap({ cells: a }: Sweep, cellA: number, { cells: b }: Sweep, cellB: number, pairing: number): boolean {
  const sizeA = pairing >= LARGE_AND_CAR ? CELL.large : CELL.car;
  const sizeB = pairing % 2 ? CELL.large : CELL.car;
  const atA = cellA * CELL.stride;
  const atB = cellB * CELL.stride;
  if (Math.abs(a[atA + CELL.y] - b[atB + CELL.y]) >= CLEARANCE) return false;
  const ax = a[atA + CELL.alongX];
  const az = a[atA + CELL.alongZ];
  const bx = b[atB + CELL.alongX];
  const bz = b[atB + CELL.alongZ];
  const x = b[atB + CELL.x] + bz * b[atB + sizeB] - a[atA + CELL.x] - az * a[atA + sizeA];
  const z = b[atB + CELL.z] - bx * b[atB + sizeB] - a[atA + CELL.z] + ax * a[atA + sizeA];
  const cos = Math.abs(ax * bx + az * bz);
  const sin = Math.abs(ax * bz - az * bx);
  const widthA = a[atA + sizeA + 1];
  const lengthA = a[atA + sizeA + 2];
  const widthB = b[atB + sizeB + 1];
  const lengthB = b[atB + sizeB + 2];
  return (
    Math.abs(x * ax + z * az) < lengthA + lengthB * cos + widthB * sin &&
    Math.abs(x * az - z * ax) < widthA + lengthB * sin + widthB * cos &&
    Math.abs(x * bx + z * bz) < lengthB + lengthA * cos + widthA * sin &&
    Math.abs(x * bz - z * bx) < widthB + lengthA * sin + widthA * cos
  );
}

// A box is stored as minX, minZ, −maxX, −maxZ, so that joining two is a minimum throughout.
function boxesMeet(a: Float32Array, atA: number, b: Float32Array, atB: number): boolean {
  return a[atA] <= -b[atB + 2] && b[atB] <= -a[atA + 2] && a[atA + 1] <= -b[atB + 3] && b[atB + 1] <= -a[atA + 3];
}

function treeOf(sweep: Sweep): Tree {
  if (trees.has(sweep)) return trees.get(sweep)!;
  const { cells, count } = sweep;
  let leaves = 1;
  while (leaves * LEAF_CELLS < count) leaves *= 2;
  const boxes = new Float32Array(leaves * 8).fill(Infinity);
  for (let cell = 0; cell < count; cell++) {
    const at = cell * CELL.stride;
    const box = (leaves + Math.floor(cell / LEAF_CELLS)) * 4;
    const side = Math.abs(cells[at + CELL.large]) + cells[at + CELL.large + 1];
    const length = cells[at + CELL.large + 2];
    const reachX = Math.abs(cells[at + CELL.alongX]) * length + Math.abs(cells[at + CELL.alongZ]) * side;
    const reachZ = Math.abs(cells[at + CELL.alongZ]) * length + Math.abs(cells[at + CELL.alongX]) * side;
    boxes[box] = Math.min(boxes[box], cells[at + CELL.x] - reachX);
    boxes[box + 1] = Math.min(boxes[box + 1], cells[at + CELL.z] - reachZ);
    boxes[box + 2] = Math.min(boxes[box + 2], -cells[at + CELL.x] - reachX);
    boxes[box + 3] = Math.min(boxes[box + 3], -cells[at + CELL.z] - reachZ);
  }
  for (let node = leaves - 1; node >= 1; node--) {
    for (let side = 0; side < 4; side++) {
      boxes[node * 4 + side] = Math.min(boxes[node * 8 + side], boxes[node * 8 + 4 + side]);
    }
  }
  trees.set(sweep, { leaves, boxes });
  return { leaves, boxes };
}
