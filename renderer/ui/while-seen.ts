import type { RefCallback } from 'react';

/** A ref that tells whether its element is seen. The dock keeps a panel alive behind another tab, so being mounted is not enough. */
export const whileSeen =
  (report: (isSeen: boolean) => void): RefCallback<HTMLElement> =>
  (element) => {
    const observer = new IntersectionObserver((entries) => report(entries.at(-1)!.isIntersecting));
    observer.observe(element!);
    return () => {
      observer.disconnect();
      report(false);
    };
  };
