/** Files of this name are opened exclusively, so a clash is an error and never an overwrite. */
export function scratchName(): string {
  return `.scree-${process.pid}-${Math.random().toString(36).slice(2)}.part`;
}
