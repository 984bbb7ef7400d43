import { create } from 'zustand';

export interface Notice {
  id: number;
  kind: 'info' | 'error';
  title: string;
  detail?: string;
}

export const useNotices = create<{ notices: Notice[] }>(() => ({ notices: [] }));

let lastId = 0;

/** Tells the designer something without stopping them. An error stays until it is dismissed. */
export function notify(kind: Notice['kind'], title: string, detail?: string): void {
  useNotices.setState(({ notices }) => ({
    notices: [
      ...notices.filter((notice) => notice.title !== title || notice.detail !== detail),
      { id: ++lastId, kind, title, detail },
    ],
  }));
}

export function dismissNotice(id: number): void {
  useNotices.setState(({ notices }) => ({ notices: notices.filter((notice) => notice.id !== id) }));
}
