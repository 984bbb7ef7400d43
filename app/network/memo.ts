/** Remembers what one compile made so that the next can reuse it, and forgets what that one did not ask for. */
export class Memo<Value> {
  private current = new Map<string, Value>();
  private previous = new Map<string, Value>();

  /** `key` must spell out everything that `make` reads. */
  get(key: string, make: () => Value): Value {
    const value = this.current.get(key) ?? this.previous.get(key) ?? make();
    this.current.set(key, value);
    return value;
  }

  finishCompile(): void {
    this.previous = this.current;
    this.current = new Map();
  }
}

const serials = new WeakMap<object, number>();
let lastSerial = 0;

/** A number that stands for an unchanging object in a key. */
export function serialOf(object: object): number {
  if (!serials.has(object)) serials.set(object, ++lastSerial);
  return serials.get(object)!;
}
