import { create } from 'zustand';

export interface NoticeAction {
  label: string;
  run: () => void;
}

interface NoticeExtras {
  /** Names a state of affairs. Only the latest word on it is shown. */
  topic?: string;
  actions?: NoticeAction[];
}

export interface Notice extends NoticeExtras {
  id: number;
  kind: 'info' | 'error';
  title: string;
  detail?: string;
}

export const useNotices = create<{ notices: Notice[] }>(() => ({ notices: [] }));

let lastId = 0;

/** Tells the designer something without stopping them. An error stays until it is dismissed. */
export function notify(kind: Notice['kind'], title: string, detail?: string, extras: NoticeExtras = {}): void {
  if (extras.topic) dismissTopic(extras.topic);
  useNotices.setState(({ notices }) => ({
    notices: [
      ...notices.filter((notice) => notice.title !== title || notice.detail !== detail),
      { id: ++lastId, kind, title, detail, ...extras },
    ],
  }));
}

export function dismissTopic(topic: string): void {
  const notice = useNotices.getState().notices.find((shown) => shown.topic === topic);
  if (notice) dismissNotice(notice.id);
}

export function dismissNotice(id: number): void {
  useNotices.setState(({ notices }) => ({ notices: notices.filter((notice) => notice.id !== id) }));
}
