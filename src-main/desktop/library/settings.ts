import { copyFileSync, existsSync, readFileSync } from 'node:fs';
import { writeFileSync } from 'atomically';
import * as v from 'valibot';
import { LANGUAGES } from '#shared/messages/language';
import type { Problem } from '#shared/messages/problem';
import { preferencesSchema, type Preferences } from '#shared/protocol/contract';

const VERSION = 1;
const DEFAULT_PREFERENCES: Preferences = { csvStyle: 'plain' };

const pixels = v.pipe(v.number(), v.integer(), v.minValue(1));
const windowSize = v.object({ width: pixels, height: pixels, isMaximized: v.boolean() });

const entries = {
  recentFiles: v.optional(v.array(v.string()), []),
  lastFolder: v.optional(v.nullable(v.string()), null),
  window: v.optional(windowSize),
  /** Absent while the app follows the system. */
  language: v.optional(v.picklist(LANGUAGES)),
  preferences: v.optional(preferencesSchema, DEFAULT_PREFERENCES),
};
const settingsSchema = v.object(entries);
const newerFile = v.object({ version: v.pipe(v.number(), v.gtValue(VERSION)) });
const ownFile = v.object({
  version: v.literal(VERSION),
  settings: v.record(v.string(), v.unknown()),
});

export type Settings = v.InferOutput<typeof settingsSchema>;

/** The file is tiny, so it is written at once: there is never a write to wait for on quitting. */
export class SettingsFile {
  /** Why the settings are not those in the file. */
  readonly problem: Problem | undefined;
  private settings = v.parse(settingsSchema, {});

  constructor(readonly path: string) {
    if (!existsSync(path)) return;
    const file = attempt(() => JSON.parse(readFileSync(path, 'utf8')));
    if (v.is(newerFile, file)) this.problem = { code: 'settingsNewer', params: { path } };
    else if (!v.is(ownFile, file) || !this.takeSound(file.settings)) {
      const copy = `${path}.damaged`;
      const isCopied = attempt(() => copyFileSync(path, copy)) !== FAILED;
      this.problem = { code: 'settingsDamaged', params: { path: isCopied ? copy : path } };
    }
  }

  get current(): Readonly<Settings> {
    return this.settings;
  }

  /** Returns whether the change reached the disk. It holds until the app quits either way. */
  update(change: Partial<Settings>): boolean {
    this.settings = { ...this.settings, ...change };
    if (this.problem?.code === 'settingsNewer') return false;
    const text = JSON.stringify({ version: VERSION, settings: this.settings }, null, 2);
    return attempt(() => writeFileSync(this.path, text)) !== FAILED;
  }

  /** Damage to one entry does not cost the others. Returns whether all were sound. */
  private takeSound(found: Record<string, unknown>): boolean {
    const sound = Object.entries(entries).filter(([key, schema]) => v.is(schema, found[key]));
    this.settings = v.parse(
      settingsSchema,
      Object.fromEntries(sound.map(([key]) => [key, found[key]])),
    );
    return sound.length === Object.keys(entries).length;
  }
}

const FAILED = Symbol();

function attempt(step: () => unknown): unknown {
  try {
    return step();
  } catch {
    return FAILED;
  }
}
