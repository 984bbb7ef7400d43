// Which cells of two sweeps touch. Each sweep has a tree of bounding boxes, and the two trees are descended together.
import { CLEARANCE } from '../stop-lines';
import { CELL, type Sweep } from './sweep';

const LEAF_CELLS = 4;

export interface Touch {
  a: number;
  b: number;
  /** Whether even two cars would touch. */
  cars: boolean;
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
        if ((isSameLane && cellB <= cellA) || !overlap(a, cellA, b, cellB, CELL.large)) continue;
        const cars = overlap(a, cellA, b, cellB, CELL.car);
        const touch = { a: cellA, b: cellB, cars, alignment: alignmentOf(a, cellA, b, cellB) };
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
function overlap({ cells: a }: Sweep, cellA: number, { cells: b }: Sweep, cellB: number, size: number): boolean {
  const atA = cellA * CELL.stride;
  const atB = cellB * CELL.stride;
  if (Math.abs(a[atA + CELL.y] - b[atB + CELL.y]) >= CLEARANCE) return false;
  const ax = a[atA + CELL.alongX];
  const az = a[atA + CELL.alongZ];
  const bx = b[atB + CELL.alongX];
  const bz = b[atB + CELL.alongZ];
  const x = b[atB + CELL.x] + bz * b[atB + size] - a[atA + CELL.x] - az * a[atA + size];
  const z = b[atB + CELL.z] - bx * b[atB + size] - a[atA + CELL.z] + ax * a[atA + size];
  const cos = Math.abs(ax * bx + az * bz);
  const sin = Math.abs(ax * bz - az * bx);
  const widthA = a[atA + size + 1];
  const lengthA = a[atA + size + 2];
  const widthB = b[atB + size + 1];
  const lengthB = b[atB + size + 2];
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
