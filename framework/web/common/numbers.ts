// Numbers and names as people read them.

/** JSON has no NaN, so the program writes null for a number that it lacks. */
export type Maybe = number | null;

export const known = (values: Maybe[]): number[] => values.filter((value) => value !== null);

export const within = (value: number, low: number, high: number): number => Math.min(high, Math.max(low, value));

export const medianOf = (sorted: number[]): number =>
  (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;

const formats = new Map<number, Intl.NumberFormat>();

/** With 0 digits, a whole number. A format is dear to make, and a live page writes hundreds of figures a second. */
function formatFor(digits: number): Intl.NumberFormat {
  const options = digits > 0 ? { maximumSignificantDigits: digits } : { maximumFractionDigits: 0 };
  const format = formats.get(digits) ?? new Intl.NumberFormat("en", options);
  formats.set(digits, format);
  return format;
}

export function figure(value: Maybe | undefined, digits = 4): string {
  if (value === null || value === undefined || !Number.isFinite(value)) return "–";
  if ((value !== 0 && Math.abs(value) < 1e-4) || Math.abs(value) >= 1e15) return value.toExponential(1);
  return formatFor(Math.abs(value) >= 10 ** digits ? 0 : digits).format(value + 0);
}

export const signed = (value: Maybe): string => (value !== null && value > 0 ? "+" : "") + figure(value, 3);

export const spaced = (name: string): string => name.replaceAll("_", " ");
