import { create } from 'zustand';

export const useGridDialog = create<{ open: boolean; size: number }>(() => ({ open: false, size: 5 }));
export const useTownDialog = create<{ open: boolean; size: number }>(() => ({ open: false, size: 5000 }));
