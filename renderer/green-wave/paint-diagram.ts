import { clamp } from '../../app/maths/vectors';
import { throughBands, type Band } from '../../app/signals/bands';
import { COLOURS } from '../theme/colours';
import { formatNumber, formatWholeClock } from '../ui/format';
import { depthOf, type Diagram } from './diagram';

export const AXIS_HEIGHT = 18;
const TICK_SECONDS = [5, 10, 15, 30, 60, 120, 300];
const TICK_PIXELS = 64;
/** Slower than this, in m/s, a vehicle is drawn as waiting. */
const STANDING = 1;
const FILLS = { green: COLOURS.signalGreen, yellow: COLOURS.signalYellow, red: COLOURS.signalRed };
/** Red is a thick bar across the way and green a thin one, so that they differ by more than hue. */
const THICKNESS = { green: 0.45, yellow: 0.75, red: 1 };

interface Plot extends Diagram {
  context: CanvasRenderingContext2D;
  width: number;
  height: number;
  x: (seconds: number) => number;
  y: (metres: number) => number;
}

export function paintDiagram(canvas: HTMLCanvasElement, diagram: Diagram, width: number, fullHeight: number): void {
  const pixels = { width: Math.round(width * devicePixelRatio), height: Math.round(fullHeight * devicePixelRatio) };
  if (canvas.width !== pixels.width || canvas.height !== pixels.height) Object.assign(canvas, pixels);
  const context = canvas.getContext('2d')!;
  context.reset();
  context.scale(devicePixelRatio, devicePixelRatio);
  Object.assign(context, {
    font: '500 10px "Inter Variable", sans-serif',
    textAlign: 'center',
    textBaseline: 'middle',
  });

  const [{ start, end }, height] = [diagram.window, fullHeight - AXIS_HEIGHT];
  const x = (seconds: number) => ((seconds - start) / (end - start)) * width;
  const plot = { ...diagram, context, width, height, x, y: (metres: number) => depthOf(diagram, metres) * height };
  paintAxis(plot);
  context.save();
  context.beginPath();
  context.rect(0, 0, width, height);
  context.clip();
  paintGuides(plot);
  paintThroughBands(plot);
  paintTrajectories(plot);
  paintSignals(plot);
  context.restore();
  paintPresent(plot);
}

function paintAxis({ context, window: { start, end }, now, width, height, x }: Plot): void {
  const every = TICK_SECONDS.find((seconds) => x(start + seconds) >= TICK_PIXELS) ?? TICK_SECONDS.at(-1)!;
  context.fillStyle = COLOURS.chrome;
  context.fillRect(0, 0, width, height);
  for (let time = Math.ceil(start / every) * every; time < end; time += every) {
    context.fillStyle = 'rgb(255 255 255 / 5%)';
    context.fillRect(Math.round(x(time)), 0, 1, height);
    if (now !== undefined && Math.abs(x(time) - x(now)) < 34) continue;
    context.fillStyle = COLOURS.textMuted;
    context.fillText(formatWholeClock(time), clamp(x(time), 12, width - 14), height + AXIS_HEIGHT / 2);
  }
}

/** The two ends of the line of a vehicle that passes the first stop line at `time`. */
function lineFrom({ rows, length, speed, x, y }: Plot, time: number): [number, number][] {
  return [0, length].map((metres) => [x(time + (metres - rows[0].metres) / speed), y(metres)]);
}

function trace(context: CanvasRenderingContext2D, corners: [number, number][]): void {
  context.beginPath();
  for (const corner of corners) context.lineTo(...corner);
}

/** From each start of green at the first signal. */
function paintGuides(plot: Plot): void {
  const { context, rows } = plot;
  context.save();
  context.strokeStyle = 'rgb(98 168 245 / 85%)';
  context.setLineDash([4, 4]);
  rows[0].bands.forEach(({ colour, start }, at, bands) => {
    if (colour !== 'green' || bands[at - 1]?.end !== start) return;
    trace(context, lineFrom(plot, start));
    context.stroke();
  });
  context.restore();
}

function paintThroughBands(plot: Plot): void {
  const { context, rows, speed, now, x, y } = plot;
  const gaps = rows.slice(1).map(({ metres }, at) => [rows[at].metres, metres]);
  const [from, to] = gaps.reduce((a, b) => (b[1] - b[0] > a[1] - a[0] ? b : a));
  const middle = (from + to) / 2;
  for (const { start, end } of throughBands(rows, speed)) {
    trace(context, [...lineFrom(plot, start), ...lineFrom(plot, end).reverse()]);
    context.fillStyle = 'rgb(61 220 151 / 17%)';
    context.fill();
    const [left, right] = [start, end].map((time) => time + (middle - rows[0].metres) / speed);
    // In the past, the trajectories are there.
    if (x(right) - x(left) < 30 || left < (now ?? -Infinity)) continue;
    context.fillStyle = COLOURS.accent;
    context.fillText(`${formatNumber(end - start, 1)} s`, x((left + right) / 2), y(middle));
  }
}

function paintTrajectories({ context, slices, window, x, y }: Plot): void {
  const [moving, waiting] = [new Path2D(), new Path2D()];
  for (const { start, end, moves } of slices) {
    for (let at = 0; end > window.start && at < moves.length; at += 2) {
      const path = moves[at + 1] - moves[at] < STANDING * (end - start) ? waiting : moving;
      path.moveTo(x(start), y(moves[at]));
      path.lineTo(x(end), y(moves[at + 1]));
    }
  }
  Object.assign(context, { strokeStyle: 'rgb(227 230 234 / 80%)', lineWidth: 1 }).stroke(moving);
  Object.assign(context, { strokeStyle: '#ffab70', lineWidth: 1.2 }).stroke(waiting);
}

function paintSignals({ context, rows, now, height, isDownward, x, y }: Plot): void {
  const thickest = clamp(height / rows.length / 4, 3, 8);
  for (const { metres, bands, isOnDemand } of rows) {
    const bar = (colour: Band['colour'], start: number, end: number, opacity: number) => {
      // A bar lies beyond its stop line, clear of the queue.
      const thickness = Math.round(thickest * THICKNESS[colour]) * (isDownward ? 1 : -1);
      Object.assign(context, { fillStyle: FILLS[colour], globalAlpha: opacity });
      if (end > start) context.fillRect(x(start), Math.round(y(metres)), x(end) - x(start), thickness);
    };
    for (const { colour, start, end } of bands) {
      const sureUntil = isOnDemand ? clamp(now ?? start, start, end) : end;
      bar(colour, start, sureUntil, 1);
      bar(colour, sureUntil, end, 0.35);
    }
  }
}

function paintPresent({ context, now, height, x }: Plot): void {
  if (now === undefined) return;
  context.fillStyle = COLOURS.text;
  context.fillRect(Math.round(x(now)), 0, 1, height + 3);
  context.fillText('Now', Math.max(12, x(now)), height + AXIS_HEIGHT / 2 + 1);
}
