import { BriefcaseBusiness, House, Store, Trees, type LucideIcon } from 'lucide-react';
import { create } from 'zustand';
import type { PlaceKind } from '../../../app/edits/places';
import type { Use } from '../../../app/scene/types';

/** How each use is named and drawn in every panel. `holds` is what its capacity counts. */
export const USE_WORDS: Record<Use, { name: string; noun: string; holds: string; icon: LucideIcon }> = {
  home: { name: 'Home', noun: 'home', holds: 'resident', icon: House },
  work: { name: 'Work', noun: 'workplace', holds: 'job', icon: BriefcaseBusiness },
  shop: { name: 'Shop', noun: 'shop', holds: 'visitor', icon: Store },
  leisure: { name: 'Leisure', noun: 'leisure place', holds: 'visitor', icon: Trees },
};

/** In metres. */
export const BRUSH_WIDTHS = [30, 50, 80, 120, 180, 260, 400];

export const usePlaceOptions = create<PlaceKind & { width: number }>(() => ({
  use: 'home',
  density: 'low',
  width: 80,
}));
