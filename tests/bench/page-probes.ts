// Measurements made inside the editor's page, by wrapping the browser's own functions. They are kept as text because
// tsx adds calls to helpers of its own to a function's source.
import type { Page } from '@playwright/test';

const PROBES = `(() => {
  const probe = (window.probe = { drawCalls: 0, triangles: 0, frames: [] });
  const gl = WebGL2RenderingContext.prototype;
  // Where each function takes its number of vertices, and of copies.
  const counts = { drawArrays: [2], drawElements: [1], drawArraysInstanced: [2, 3], drawElementsInstanced: [1, 4] };
  for (const [name, [vertices, copies]] of Object.entries(counts)) {
    const draw = gl[name];
    gl[name] = function (...args) {
      // The pictures of vehicle types are drawn off screen, and are no frames.
      if (this.canvas instanceof OffscreenCanvas) return draw.apply(this, args);
      // A frame is drawn in one callback, so a microtask finds it complete.
      if (probe.drawCalls++ === 0) queueMicrotask(() => {
        probe.frames.push({ at: Date.now(), drawCalls: probe.drawCalls, triangles: probe.triangles });
        probe.drawCalls = probe.triangles = 0;
        console.timeStamp('drawn');
      });
      if (args[0] === this.TRIANGLES) probe.triangles += (args[vertices] / 3) * (args[copies] ?? 1);
      if (probe.sparesGpu) args[vertices] = 0;
      if (probe.sparesGpu && this.canvas.width > 1) {
        Object.assign(this.canvas, { width: 1, height: 1 }).style.opacity = 0;
      }
      return draw.apply(this, args);
    };
  }

  const post = MessagePort.prototype.postMessage;
  const listen = ({ data }) => {
    if (data.type !== 'frame') return;
    const { report, bodies } = data.frame;
    Object.assign(probe, { time: report.time, inView: bodies.count, run: data.run });
    if (data.run !== probe.movedRun && bodies.count > 0) Object.assign(probe, { movedRun: data.run, movedAt: Date.now() });
    if (report.revision >= probe.awaited) Object.assign(probe, { latency: performance.now() - probe.enteredAt, awaited: undefined });
  };
  MessagePort.prototype.postMessage = function (message, ...rest) {
    if (message?.type === 'frame-received') this.addEventListener('message', listen);
    if (message?.type === 'edit') probe.awaited = message.revision;
    return post.call(this, message, ...rest);
  };
  addEventListener('keydown', (event) => {
    if (event.key === 'Enter') Object.assign(probe, { enteredAt: event.timeStamp, latency: undefined });
  }, true);
})()`;

export const installProbes = (page: Page) => page.evaluate(PROBES);

/** Waits until the expression, which may use `probe`, is true or a positive number, and gives it. */
export async function probed<Value = number>(page: Page, expression: string): Promise<Value> {
  // waitForFunction would evaluate the text inside the page, which its content policy forbids.
  for (const deadline = Date.now() + 180_000; Date.now() < deadline; await page.waitForTimeout(100)) {
    const value = await page.evaluate<Value>(expression);
    if (value) return value;
  }
  throw new Error(`Gave up waiting for ${expression}`);
}
