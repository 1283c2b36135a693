/** Access to localStorage that never throws, even if it is missing, blocked, full or corrupt. */

export type Fields = Readonly<Record<string, unknown>>;

export function load(key: string): Fields {
  try {
    return fields(JSON.parse(localStorage.getItem(`hayya.${key}`) ?? "{}"));
  } catch {
    return {};
  }
}

export function save(key: string, value: object): void {
  try {
    localStorage.setItem(`hayya.${key}`, JSON.stringify(value));
  } catch {
    // The value then lasts only until the page is closed.
  }
}

export function fields(value: unknown): Fields {
  return typeof value === "object" && value !== null ? { ...value } : {};
}

/** `value` if it is one of `allowed`, and otherwise the first of them. */
export function oneOf<const T>(value: unknown, allowed: readonly [T, ...T[]]): T {
  return allowed.find((option) => option === value) ?? allowed[0];
}

export function wholeNumber(value: unknown, min: number, max: number, fallback: number): number {
  const fits = typeof value === "number" && Number.isInteger(value) && value >= min && value <= max;
  return fits ? value : fallback;
}
