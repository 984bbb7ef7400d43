// The selected vehicle's chain of waiting. It is drawn on the screen, so that no building or body can hide it.
import { addAfterEffect } from '@react-three/fiber';
import { useLayoutEffect, useRef } from 'react';
import { Vector2, Vector3 } from 'three';
import type { Point } from '../../app/scene/types';
import type { Wait, WaitChain } from '../../sim/protocol/why';
import { useSelection } from '../document/selection';
import { useLatestReport } from '../simulation/use-latest-report';
import { activeCamera } from '../viewport/camera/rig';
import { Label } from '../viewport/labels/Label';
import { Root } from './Root';
import { trailOf } from './trail';
import { isHeldUp } from './words';
import './why.css';

/** Metres above the road: about a car's roof. */
const LIFT = 1.5;
/** In pixels: an arrowhead's length, and the least room for one. */
const ARROW = { size: 5, spacing: 26 };
const NUMBER_RADIUS = 8;

export function ChainOverlay() {
  const id = useSelection(({ vehicle }) => vehicle);
  const chain = useLatestReport((report) => {
    const watched = report?.watched;
    return watched && watched.id === id && isHeldUp(watched.why) ? watched.why : undefined;
  });
  return chain && <Chain chain={chain} />;
}

function Chain({ chain }: { chain: WaitChain }) {
  const { waits, ringFrom = Infinity } = chain;
  const svg = useRef<SVGSVGElement>(null);
  useLayoutEffect(() => {
    const place = () => draw(svg.current!, waits);
    place();
    return addAfterEffect(place);
  }, [waits]);
  const isRing = ringFrom < Infinity;
  const root = isRing ? middleOf(waits.slice(ringFrom).flatMap(trailOf)) : waits.at(-1)!.at;
  return (
    <>
      <svg ref={svg} className="why-chain" role="img" aria-label={isRing ? 'Ring of waiting' : 'Chain of waiting'}>
        {waits.map((_, index) => (
          <path key={index} data-ring={index >= ringFrom || undefined} />
        ))}
        {waits.map((_, index) => (
          <g key={index} data-ring={index >= ringFrom || undefined}>
            <circle r={NUMBER_RADIUS} />
            <text>{index + 1}</text>
          </g>
        ))}
      </svg>
      <Label at={() => root} above={0} data-root data-ring={isRing || undefined} role="note">
        <Root chain={chain} />
      </Label>
    </>
  );
}

const middleOf = (points: Point[]): Point =>
  points.reduce<Vector3>((sum, point) => sum.add(point), new Vector3()).divideScalar(points.length);

function draw(svg: SVGSVGElement, waits: Wait[]): void {
  const { clientWidth, clientHeight } = svg;
  /** Undefined behind the camera. */
  const onScreen = ({ x, y, z }: Point) => {
    const seen = new Vector3(x, y + LIFT, z).project(activeCamera());
    if (Math.abs(seen.z) >= 1) return undefined;
    return new Vector2(((1 + seen.x) * clientWidth) / 2, ((1 - seen.y) * clientHeight) / 2);
  };
  const [lines, numbers] = [svg.querySelectorAll('path'), svg.querySelectorAll('g')];
  waits.forEach((wait, index) => {
    const points = trailOf(wait).map(onScreen);
    lines[index].setAttribute('d', arrowsThrough(points));
    numbers[index].style.display = points[0] ? '' : 'none';
    if (points[0]) numbers[index].style.translate = `${points[0].x}px ${points[0].y}px`;
  });
}

/** An SVG path with an arrowhead between each two points, as far as there is room. */
function arrowsThrough(points: (Vector2 | undefined)[]): string {
  let path = '';
  let sinceArrow = 0;
  points.forEach((to, index) => {
    const from = index > 0 ? points[index - 1] : undefined;
    if (!from || !to) return;
    path += `M${from.x} ${from.y}L${to.x} ${to.y}`;
    sinceArrow += from.distanceTo(to);
    if (sinceArrow < ARROW.spacing) return;
    sinceArrow = 0;
    const { x, y } = to.clone().sub(from).setLength(ARROW.size);
    const tip = from.clone().lerp(to, 0.5);
    path += `M${tip.x - x / 2 - y} ${tip.y - y / 2 + x}l${x + y} ${y - x}l${y - x} ${-x - y}`;
  });
  return path;
}
