/** The greatest common divisor, by which readers find the size of a cell from where walls stand. */
export function gcd(one: number, other: number): number {
  return other === 0 ? Math.abs(one) : gcd(other, one % other);
}
