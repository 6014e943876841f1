import { percentLost } from '#shared/decompose/percent';
import { DEFAULT_CONFIDENCE } from '#shared/decompose/settings';
import { say } from '#shared/messages/say';
import { readModel } from '#engine/export/model-file';
import { exportApplied } from '#engine/fit/apply/export-applied';
import { matchModel } from '#engine/fit/apply/match-model';
import { measureApplied } from '#engine/fit/apply/measure-applied';
import { readForModel } from '#engine/fit/apply/read-for-model';
import { namesOf } from '#engine/runtime/table';
import { csvOf, readingOf } from './flag-settings';
import type { ApplyFlags } from './flags';
import { idleFlagNotes, idleReadingNotes } from './idle-flags';
import { inputOf } from './input';
import { notesAsJson, tellNotes } from './note-text';
import { readOrFail, workFor } from './open-table';
import { asLine, checkOutputs, destinationOf, interruptible } from './output';
import type { Terminal } from './terminal';

export async function applyCommand(
  model: string,
  file: string,
  flags: ApplyFlags,
  terminal: Terminal,
): Promise<void> {
  const { output, confidence = DEFAULT_CONFIDENCE } = flags;
  await checkOutputs([model, file], flags);
  const saved = await readModel(model);
  const input = await inputOf(file);
  const reading = { ...input.setup.reading, ...readingOf(flags) };
  const work = workFor(flags, terminal);
  const { table, preview } = readOrFail(
    await readForModel(saved.stored, input.origin, reading, work),
  );
  const csv = csvOf(flags);
  const readingNotes = [
    ...input.notes,
    ...idleReadingNotes(flags, preview),
    // The JSON has the limits in any case.
    ...idleFlagNotes(flags, { csv: !!csv, diagnostics: !!(flags.diagnostics ?? flags.json) }),
    ...table.notes,
  ];
  tellNotes(readingNotes, terminal);
  const applied = matchModel(saved, table);
  tellNotes(applied.notes, terminal);

  const kind = flags.rebuild ? 'rebuilt' : 'reduced';
  const request = {
    kind,
    diagnostics: flags.diagnostics ? { confidence } : null,
    csv,
  } as const;
  const { notes } = await exportApplied(
    applied,
    request,
    destinationOf(output, terminal),
    interruptible(work, output),
  );
  tellNotes(notes, terminal);
  if (!flags.json && !process.stderr.isTTY) return;

  const fit = applied.holds === 'features' ? await measureApplied(applied, confidence, work) : null;
  if (flags.json) {
    return terminal.write(
      asLine({
        rows: table.rows,
        rowsScored: fit?.rowsScored ?? null,
        features: saved.stored.features,
        labels: namesOf(table, applied.labels),
        k: saved.scoring.k,
        errorRatio: fit?.errorRatio ?? null,
        trainingErrorRatio: saved.model.spectrum.errorRatios[saved.scoring.k - 1],
        confidence,
        t2Limit: fit?.limits.t2 ?? null,
        qLimit: fit?.limits.q ?? null,
        outliers: fit?.outliers ?? null,
        notes: notesAsJson([...readingNotes, ...applied.notes, ...notes]),
        files: [output],
      }),
    );
  }
  if (fit && fit.errorRatio !== null) {
    const [lost, trainingLost] = [fit.errorRatio, fit.trainingErrorRatio].map((ratio) =>
      percentLost(ratio),
    );
    terminal.tell(say('apply.result', { rows: fit.rowsScored, lost, trainingLost }));
  }
  if (output !== '-') terminal.tell(say('cli.written', { rows: table.rows, files: [output] }));
}
