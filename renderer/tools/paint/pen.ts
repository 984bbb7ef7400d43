// Drawing on the overlay. Every line has a dark edge, so that it shows on sky, grass, asphalt and any level.
import { projectLine, type Lens, type Pixel } from '../../../app/picking/lens';
import type { Point } from '../../../app/scene/types';
import { COLOURS } from '../../theme/colours';

export const WHITE = '#ffffff';
const EDGE = 'rgb(10 14 18 / 62%)';
const LABEL_HEIGHT = 22;

export interface Style {
  stroke?: string;
  width?: number;
  dash?: number[];
  fill?: string;
  /** Of the fill. */
  opacity?: number;
}

export class Pen {
  constructor(
    private readonly context: CanvasRenderingContext2D,
    readonly lens: Lens,
    private readonly size: { width: number; height: number },
  ) {
    Object.assign(context, {
      lineJoin: 'round',
      lineCap: 'round',
      textBaseline: 'middle',
      font: '500 12px "Inter Variable", sans-serif',
    });
  }

  /** Undefined for a point that is out of view. */
  pixelOf(point: Point): Pixel | undefined {
    const pixel = this.lens.depthOf(point) >= 0 ? this.lens.project(point) : undefined;
    return pixel && this.isInView([pixel]) ? pixel : undefined;
  }

  /** Lines in the scene. */
  lines(lines: readonly Point[][], style: Style): void {
    this.strokes(
      lines.flatMap((line) => projectLine(this.lens, line)),
      style,
    );
  }

  /** A closed shape in the scene. */
  shape(corners: readonly Point[], style: Style): void {
    this.strokes([projectLine(this.lens, [...corners, corners[0]]).flat()], style);
  }

  /** Lines on the screen. */
  strokes(runs: readonly Pixel[][], style: Style): void {
    const path = new Path2D();
    for (const run of runs) {
      if (this.isInView(run)) run.forEach(({ x, y }, index) => (index === 0 ? path.moveTo(x, y) : path.lineTo(x, y)));
    }
    this.paint(path, style);
  }

  dot({ x, y }: Pixel, radius: number, style: Style): void {
    const path = new Path2D();
    path.arc(x, y, radius, 0, 2 * Math.PI);
    this.paint(path, style);
  }

  square({ x, y }: Pixel, radius: number, style: Style): void {
    const path = new Path2D();
    path.roundRect(x - radius, y - radius, 2 * radius, 2 * radius, 1.5);
    this.paint(path, style);
  }

  /** A filled arrowhead with its point at `tip`, coming from `from`. */
  arrowhead(from: Pixel, tip: Pixel, length: number, colour: string): void {
    const angle = Math.atan2(tip.y - from.y, tip.x - from.x);
    const barb = (turn: number) => ({
      x: tip.x - length * Math.cos(angle + turn),
      y: tip.y - length * Math.sin(angle + turn),
    });
    this.strokes([[tip, barb(0.38), barb(-0.38), tip]], { fill: colour, stroke: colour, width: 1 });
  }

  labelWidth(text: string): number {
    return this.context.measureText(text).width + 16;
  }

  /** Text on a pill whose left edge is at `at`, kept inside the view. */
  label(at: Pixel, text: string, background: string = COLOURS.chrome, colour: string = COLOURS.text): void {
    const { context, size } = this;
    const width = this.labelWidth(text);
    const x = Math.max(4, Math.min(at.x, size.width - width - 4));
    const y = Math.max(4, Math.min(at.y - LABEL_HEIGHT / 2, size.height - LABEL_HEIGHT - 4));
    const pill = new Path2D();
    pill.roundRect(x, y, width, LABEL_HEIGHT, 5);
    this.paint(pill, { fill: background, opacity: 0.92 });
    context.fillStyle = colour;
    context.fillText(text, x + 8, y + LABEL_HEIGHT / 2 + 0.5);
  }

  private isInView(run: readonly Pixel[]): boolean {
    const overlaps = (axis: 'x' | 'y', extent: number) =>
      run.some((pixel) => pixel[axis] > -20) && run.some((pixel) => pixel[axis] < extent + 20);
    return overlaps('x', this.size.width) && overlaps('y', this.size.height);
  }

  private paint(path: Path2D, { stroke, width = 1.5, dash = [], fill, opacity = 1 }: Style): void {
    const { context } = this;
    const outline = (strokeStyle: string, lineWidth: number) =>
      Object.assign(context, { strokeStyle, lineWidth }).stroke(path);
    context.setLineDash(dash);
    if (stroke) outline(EDGE, width + 2);
    if (fill) Object.assign(context, { fillStyle: fill, globalAlpha: opacity }).fill(path);
    context.globalAlpha = 1;
    if (stroke) outline(stroke, width);
  }
}
