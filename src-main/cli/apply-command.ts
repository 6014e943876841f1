import { percentLost } from '#shared/decompose/percent';
import { DEFAULT_CONFIDENCE } from '#shared/decompose/settings';
import { say } from '#shared/messages/say';
import { exportTable } from '#engine/export/export-rows';
import { readModel } from '#engine/export/model-file';
import { matchModel } from '#engine/fit/apply/match-model';
import { readForModel } from '#engine/fit/apply/read-for-model';
import { errorOfNewRows } from '#engine/fit/error-of-rows';
import { findOutliers } from '#engine/queries/rows/find-outliers';
import { namesOf } from '#engine/runtime/table';
import { csvOf } from './flags/flag-settings';
import type { ApplyFlags } from './flags/flags-by-command';
import { idleFlagNotes, idleReadingNotes } from './flags/idle-flags';
import { given } from './flags/option';
import { readingOf } from './flags/reading-flags';
import { inputOf } from './input';
import { notesAsJson, tellNotes } from './note-text';
import { readOrFail, workFor } from './open-table';
import { checkOutputs, destinationOf, interruptible, writeJson } from './output';
import type { Action } from './terminal';

export const applyCommand: Action<ApplyFlags> = async ([model, file], flags, terminal) => {
  const { output, confidence = DEFAULT_CONFIDENCE } = flags;
  await checkOutputs([model, file], flags);
  const stored = await readModel(model);
  const input = await inputOf(file);
  const reading = { ...input.setup.reading, ...readingOf(flags) };
  const work = workFor(flags, terminal);
  const { table, preview } = readOrFail(await readForModel(stored, input.origin, reading, work));
  const csv = csvOf(flags);
  // The JSON has the limits in any case.
  const idle = idleFlagNotes(flags, {
    csv: !!csv,
    diagnostics: !!(flags.diagnostics ?? flags.json),
  });
  tellNotes(
    [...input.notes, ...idleReadingNotes(flags, preview), ...idle, ...table.notes],
    terminal,
  );
  const applied = await matchModel(stored, table, work);
  const { basis, decomposition } = applied.fit;
  tellNotes(applied.notes, terminal);

  const kind = flags.rebuild ? 'rebuilt' : 'reduced';
  const request = {
    ...basis,
    kind,
    ...given(flags, 'composite', 'keepFeatures'),
    diagnostics: flags.diagnostics ? { confidence } : null,
    csv,
  } as const;
  const destination = destinationOf(output, terminal);
  const { notes } = await exportTable(applied, request, destination, interruptible(work, output));
  tellNotes(notes, terminal);
  if (!flags.json && !process.stderr.isTTY) return;

  const holdsFeatures = applied.holds === 'features';
  const error = holdsFeatures ? await errorOfNewRows(applied, work) : null;
  const errorRatio = error?.errorRatios[basis.k - 1] ?? null;
  const trainingErrorRatio = decomposition.errorRatios[basis.k - 1];
  if (flags.json) {
    const judged = holdsFeatures
      ? await findOutliers(applied, { model: applied.fit, confidence }, work)
      : null;
    return writeJson(terminal, {
      rows: table.rows,
      rowsScored: judged?.total ?? null,
      features: stored.features,
      labels: namesOf(table, applied.labels),
      k: basis.k,
      errorRatio,
      trainingErrorRatio,
      confidence,
      t2Limit: judged?.limits.newRows.t2 ?? null,
      qLimit: judged?.limits.newRows.q ?? null,
      outliers: judged?.tallies.training.found ?? null,
      notes: notesAsJson(terminal),
      files: [output],
    });
  }
  if (error && errorRatio !== null) {
    const [lost, trainingLost] = [percentLost(errorRatio), percentLost(trainingErrorRatio)];
    terminal.tell(say('apply.result', { rows: error.rows, lost, trainingLost }));
  }
  if (output !== '-') terminal.tell(say('cli.written', { rows: table.rows, files: [output] }));
};
