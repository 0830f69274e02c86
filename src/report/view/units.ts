function round(value: number, digits: number): number {
  return Number(value.toFixed(digits));
}

export function duration(milliseconds: number): string {
  return milliseconds < 999.5 ? `${Math.round(milliseconds)} ms` : `${round(milliseconds / 1000, 1)} s`;
}

export function size(bytes: number): string {
  return bytes < 1000 ? `${bytes} B` : `${round(bytes / 1000, 1)} kB`;
}

export function score(value: number): string {
  return String(round(value, 3));
}

export function points(rate: number): string {
  return `${round(rate * 100, 1)} points`;
}

/** "+2", "−300 B", or nothing for no change. */
export function signed(change: number, unit: (amount: number) => string = String): string {
  return change === 0 ? "" : `${change > 0 ? "+" : "−"}${unit(Math.abs(change))}`;
}
