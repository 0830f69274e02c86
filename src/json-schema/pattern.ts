/** Unicode mode refuses harmless escapes such as `\_`, which patterns from other languages are full of. */
export function compilePattern(pattern: string, flags: string): RegExp {
  try {
    return new RegExp(pattern, flags);
  } catch {
    return new RegExp(pattern);
  }
}
