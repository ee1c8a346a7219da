/** The roots of at² + bt + c, exactly as the textbook writes them. */
export function schoolRoots(a: number, b: number, c: number): [number, number] {
  const root = Math.sqrt(b * b - 4 * a * c);
  return [(-b - root) / (2 * a), (-b + root) / (2 * a)];
}
