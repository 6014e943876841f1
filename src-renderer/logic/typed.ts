/** A whole number within bounds, or null. */
export function parseCount(typed: string, min: number, max = Number.MAX_SAFE_INTEGER) {
  const count = typed.trim() === '' ? NaN : Number(typed);
  return Number.isInteger(count) && count >= min && count <= max ? count : null;
}

/** The share that "95", "95%", "0.95" or "99,5" stands for, or null unless it is above 0 and up to 1. */
export function parsePercent(typed: string): number | null {
  const digits = typed.replace(/%\s*$/, '').replace(',', '.').trim();
  // Moving the point in the text is exact, where dividing by 100 is not.
  const isShare = !typed.includes('%') && Number(digits) < 1;
  const share = Number(isShare ? digits : `${digits}e-2`);
  return share > 0 && share <= 1 ? share : null;
}

/** A comma parts markers only if wide or before a space, since it may be part of one: -999,0. */
export function parseMarkers(typed: string): string[] {
  return typed
    .split(/[;；，]|,\s/)
    .map((marker) => marker.trim())
    .filter((marker) => marker !== '');
}
