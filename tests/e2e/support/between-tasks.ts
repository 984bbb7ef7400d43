import type { ElectronApplication } from '@playwright/test';

/**
 * Makes `app.evaluate` wait its turn in main's event loop. Node's inspector would otherwise run it in the middle of
 * whatever main is doing, where it sees half-made state and its result can be garbage-collected before it is sent.
 */
export function evaluateBetweenTasks(app: ElectronApplication) {
  const evaluate = app.evaluate.bind(app);
  app.evaluate = (body, arg?) => {
    const deferred = `return new Promise((resolve) => setImmediate(resolve)).then(() => (${body})(electron, arg))`;
    return evaluate(new Function('electron', 'arg', deferred), arg);
  };
}
