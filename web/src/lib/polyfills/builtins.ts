/** The built-ins that the client uses and that iOS 15.0 or Chrome 90 lacks. Import this first. */

type Predicate<T> = (value: T, index: number) => unknown;

// tsconfig.json leaves out the rest of ES2023, so that nothing without a polyfill type-checks.
declare global {
  interface ReadonlyArray<T> {
    findLast(predicate: Predicate<T>): T | undefined;
    findLastIndex(predicate: Predicate<T>): number;
  }
  interface Array<T> {
    findLast(predicate: Predicate<T>): T | undefined;
    findLastIndex(predicate: Predicate<T>): number;
  }
}

function provide(owner: object, name: string, value: unknown): void {
  if (!(name in owner)) Object.defineProperty(owner, name, { value, writable: true });
}

provide(Array.prototype, "at", function (this: unknown[], index: number) {
  return this[index < 0 ? this.length + index : index];
});
provide(Array.prototype, "findLastIndex", function (this: unknown[], test: Predicate<unknown>) {
  let index = this.length - 1;
  while (index >= 0 && !test(this[index], index)) index--;
  return index;
});
provide(Array.prototype, "findLast", function (this: unknown[], test: Predicate<unknown>) {
  return this[this.findLastIndex(test)];
});
provide(
  Object,
  "hasOwn",
  (owner: object, key: string) => !!Object.getOwnPropertyDescriptor(owner, key),
);

export {};
