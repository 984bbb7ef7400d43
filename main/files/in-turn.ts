/** Gives a function that runs each action once those before it have ended, well or badly. */
export function takingTurns(): <Result>(action: () => Result | Promise<Result>) => Promise<Result> {
  let queue: Promise<unknown> = Promise.resolve();
  return (action) => {
    const done = queue.then(action);
    queue = done.catch(() => undefined);
    return done;
  };
}
