import { ChevronsRight, EyeOff, Flame, Gauge, Layers, OctagonX, type LucideIcon } from 'lucide-react';
import type { OverlayKind } from '../../../sim/protocol/readings';
import type { Command } from '../../commands/command';
import { showOverlay, useInterest } from '../../simulation/interest';
import { OVERLAYS } from './scales';

export const OVERLAY_ICONS: Record<OverlayKind, LucideIcon> = {
  congestion: Flame,
  flow: ChevronsRight,
  speed: Gauge,
  removals: OctagonX,
};

export const OVERLAY_KINDS = Object.keys(OVERLAYS) as OverlayKind[];
export const NEXT_OVERLAY_KEY = 'KeyU';

const menu = { name: 'View', group: 'overlays' } as const;
const shown = () => useInterest.getState().overlay;

export const toggleOverlay = (kind: OverlayKind): void => showOverlay(shown() === kind ? undefined : kind);

export const overlayCommands: Command[] = [
  ...OVERLAY_KINDS.map((kind): Command => ({
    id: `overlay.${kind}`,
    title: `${OVERLAYS[kind].title} Overlay`,
    icon: OVERLAY_ICONS[kind],
    menu,
    checked: () => shown() === kind,
    run: () => toggleOverlay(kind),
  })),
  {
    id: 'overlay.next',
    title: 'Next Overlay',
    keys: [NEXT_OVERLAY_KEY],
    icon: Layers,
    menu,
    run: () => showOverlay(OVERLAY_KINDS[OVERLAY_KINDS.findIndex((kind) => kind === shown()) + 1]),
  },
  {
    id: 'overlay.none',
    title: 'Hide Overlay',
    keys: [`Shift+${NEXT_OVERLAY_KEY}`],
    icon: EyeOff,
    menu,
    enabled: () => shown() !== undefined,
    run: () => showOverlay(undefined),
  },
];
