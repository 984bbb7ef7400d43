// The signal editor's chosen phase, on the road: its movements are drawn as arrows, and a click switches one.
import { movementName, type Movement } from '../../../app/edits/arms';
import { toggleMovement } from '../../../app/edits/signals';
import { groundDistance } from '../../../app/maths/vectors';
import { lowest, pixelsApart, pixelsToLine, projectLine, type Lens, type Pixel } from '../../../app/picking/lens';
import type { Point } from '../../../app/scene/types';
import { goesInPhase } from '../../../app/signals/movements';
import { currentScene } from '../../document/document';
import { editSignals, phaseName } from '../../signals/actions';
import { chosenPhase, selectedSite, useSignalEditor } from '../../signals/signal-state';
import { COLOURS } from '../../theme/colours';
import { WHITE, type Pen } from '../paint/pen';
import { editable } from '../selected';
import type { Feedback, Pointer, Tool } from '../tool';
import { hintOf } from '../wording';
import { paintArrows, paintVeil } from './arrows';
import { badgeAt, badgesOf, isNearEnough, movementKey, paintBadge } from './badges';

const HELD = `${COLOURS.signalRed}a0`;
const REACH_PIXELS = 5;
const SET_BACK_PIXELS = 16;
const LEAST_PIXELS_ACROSS = 180;
const SMALLEST_JUNCTION = 30;

/** Signs keep their size, so on a junction that is small on screen they would cover it and its gizmo. */
function wouldBeHidden(lens: Lens, outline: Point[]): boolean {
  if (outline.length === 0) return false;
  const metres = Math.max(SMALLEST_JUNCTION, ...outline.map((point) => groundDistance(point, outline[0])));
  return metres / lens.metresPerPixel(outline[0]) < LEAST_PIXELS_ACROSS;
}

function shownPhase(lens: Lens) {
  const site = useSignalEditor.getState().isShown ? selectedSite() : undefined;
  if (!site?.movements.some(({ starts }) => isNearEnough(lens, starts[0]))) return undefined;
  if (wouldBeHidden(lens, site.outline)) return undefined;
  const index = chosenPhase(site);
  const goes = ({ from, to }: Movement) => goesInPhase(site.signal.phases[index], from, to);
  return { site, index, goes, badges: badgesOf(lens, site.arms, site.movements, SET_BACK_PIXELS) };
}

/** Returns whether there were any to paint. */
export function paintMovements(pen: Pen, hotKey: string | undefined): boolean {
  const shown = shownPhase(pen.lens);
  if (!shown) return false;
  const { site, goes, badges } = shown;
  const isHot = (movement: Movement) => movementKey(movement) === hotKey;
  const paint = (movement: Movement) => {
    const colour = isHot(movement) ? WHITE : goes(movement) ? COLOURS.signalGreen : HELD;
    if (goes(movement)) paintArrows(pen, movement.lines, colour, 3.5);
    else pen.lines(movement.lines, { stroke: colour, width: isHot(movement) ? 2.5 : 1.5, dash: [4, 7] });
  };
  paintVeil(pen, site.outline);
  const layer = (movement: Movement) => Number(goes(movement)) + 2 * Number(isHot(movement));
  site.movements.toSorted((a, b) => layer(a) - layer(b)).forEach(paint);
  for (const badge of badges)
    paintBadge(pen, badge, goes(badge.movement) ? COLOURS.signalGreen : undefined, isHot(badge.movement));
  return true;
}

/** A handle lies over the arrows, but not over their signs. */
function movementAt({ lens, pixel, shift, ctrl }: Pointer, isOnHandle: boolean) {
  const shown = shift || ctrl ? undefined : shownPhase(lens);
  if (!shown || editable(currentScene(), [shown.site.ref]).length === 0) return undefined;
  const gap = ({ lines }: Movement) =>
    Math.min(...lines.flatMap((line) => projectLine(lens, line)).map((run) => pixelsToLine(pixel, run)));
  const movement =
    badgeAt(shown.badges, pixel)?.movement ??
    (isOnHandle ? undefined : lowest(shown.site.movements, gap, REACH_PIXELS));
  return movement && { ...shown, movement };
}

/** Lets a selecting tool switch movements too. Its drags are left alone. */
export function withMovements(tool: Tool): Tool {
  /** Where the last click selected something. Another there is a double click, or goes on to what lies behind. */
  let selectedAt: Pixel | undefined;
  let hasSwitched = false;
  const target = (pointer: Pointer, plain: Feedback) => {
    if (selectedAt && pixelsApart(selectedAt, pointer.pixel) <= REACH_PIXELS) return undefined;
    selectedAt = undefined;
    return movementAt(pointer, plain.hotHandle !== undefined);
  };
  return {
    ...tool,
    hover(pointer) {
      const plain = tool.hover(pointer);
      const hit = pointer && target(pointer, plain);
      if (!hit) return plain;
      const { site, index, goes, movement } = hit;
      const name = movementName(site.arms, movement);
      const action = `Click to ${goes(movement) ? `hold ${name}` : `let ${name} go`} in ${phaseName(index)}`;
      const hint = hintOf(action, 'Choose another phase in the Signal panel');
      return { hint, cursor: 'pointer', hotHandle: movementKey(movement) };
    },
    click(pointer) {
      const hit = target(pointer, tool.hover(pointer));
      hasSwitched = hit !== undefined;
      if (!hit) {
        selectedAt = pointer.pixel;
        return tool.click?.(pointer);
      }
      const { site, index, movement } = hit;
      const exits = site.movements.filter(({ from }) => from === movement.from).map(({ to }) => to);
      editSignals(`Change ${phaseName(index)} Movements`, [site], ({ phases }) =>
        toggleMovement(phases[index], movement.from, movement.to, exits),
      );
    },
    doubleClick: (pointer) => hasSwitched || tool.doubleClick?.(pointer),
  };
}
