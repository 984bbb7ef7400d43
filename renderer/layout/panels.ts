import type { ComponentType } from 'react';
import type { PanelId } from './dock';

export const PANEL_CONTENTS: Partial<Record<PanelId, ComponentType>> = {};
