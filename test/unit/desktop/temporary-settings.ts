import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';

/** A path for a settings file, in a folder that goes when the test ends. */
export function temporarySettingsPath(): string {
  const folder = mkdtempSync(join(tmpdir(), 'scree-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return join(folder, 'settings.json');
}
