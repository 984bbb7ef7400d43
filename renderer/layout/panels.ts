import type { ComponentType } from 'react';
import { Viewport } from '../viewport/Viewport';
import type { PanelId } from './dock';

export const PANEL_CONTENTS: Partial<Record<PanelId, ComponentType>> = { scene: Viewport };
