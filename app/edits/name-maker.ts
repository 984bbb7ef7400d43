import { LIMITS } from '../scene/limits';

/** Keeps a name that is free, and otherwise counts up: "Main Street", "Main Street 2", "Main Street 3". */
export function nameMaker(records: readonly { name?: string }[]): (name: string) => string {
  const taken = new Set(records.map(({ name }) => name));
  const lastNumber = new Map<string, number>();
  return (wanted) => {
    const stem = wanted.replace(/ \d+$/, '').slice(0, LIMITS.nameLength - 10);
    let name = wanted;
    while (taken.has(name)) {
      const number = (lastNumber.get(stem) ?? 1) + 1;
      lastNumber.set(stem, number);
      name = `${stem} ${number}`;
    }
    taken.add(name);
    return name;
  };
}
