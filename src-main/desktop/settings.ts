import { readFileSync } from 'node:fs';
import { writeFileSync } from 'atomically';
import * as v from 'valibot';
import { preferencesSchema, type Preferences } from '../../src-shared/contract';
import { LANGUAGES } from '../../src-shared/messages/language';

const VERSION = 1;
const DEFAULT_PREFERENCES: Preferences = { csvStyle: 'plain' };

const pixels = v.pipe(v.number(), v.integer(), v.minValue(1));
const windowSize = v.object({ width: pixels, height: pixels, isMaximized: v.boolean() });

/** Each entry falls back by itself, so that damage to one does not cost the others. */
const settingsSchema = v.object({
  recentFiles: v.fallback(v.array(v.string()), []),
  lastFolder: v.fallback(v.nullable(v.string()), null),
  window: v.fallback(v.optional(windowSize), undefined),
  /** Absent while the app follows the system. */
  language: v.fallback(v.optional(v.picklist(LANGUAGES)), undefined),
  preferences: v.fallback(preferencesSchema, DEFAULT_PREFERENCES),
});
const fileSchema = v.object({ version: v.literal(VERSION), settings: settingsSchema });

export type Settings = v.InferOutput<typeof settingsSchema>;

/** The file is tiny, so it is written at once: there is never a write to wait for on quitting. */
export class SettingsFile {
  private settings: Settings;

  constructor(readonly path: string) {
    try {
      this.settings = v.parse(fileSchema, JSON.parse(readFileSync(path, 'utf8'))).settings;
    } catch {
      this.settings = v.parse(settingsSchema, {});
    }
  }

  get current(): Readonly<Settings> {
    return this.settings;
  }

  /** Returns whether the change reached the disk. It holds until the app quits either way. */
  update(change: Partial<Settings>): boolean {
    this.settings = { ...this.settings, ...change };
    try {
      writeFileSync(
        this.path,
        JSON.stringify({ version: VERSION, settings: this.settings }, null, 2),
      );
      return true;
    } catch {
      return false;
    }
  }
}
