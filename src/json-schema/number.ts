export function isMultiple(value: number, step: number): boolean {
  if (Number.isInteger(value) && Number.isInteger(step)) return value % step === 0;
  const quotient = value / step;
  // 0.3 / 0.1 is 2.9999999999999996.
  if (Number.isFinite(quotient))
    return Math.abs(quotient - Math.round(quotient)) <= Math.abs(quotient) * Number.EPSILON;
  return value % step === 0;
}
