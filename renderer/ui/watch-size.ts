/** Reports the element's size soon, and whenever it changes. Gives a function that stops that. */
export function watchSize(element: Element, report: (size: DOMRectReadOnly) => void): () => void {
  const observer = new ResizeObserver(([{ contentRect }]) => report(contentRect));
  observer.observe(element);
  return () => observer.disconnect();
}
