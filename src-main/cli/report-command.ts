import { basename } from 'node:path';
import { ProblemError } from '#shared/messages/problem';
import { say } from '#shared/messages/say';
import { MOST_COMPARED } from '#shared/report/facts';
import { makeReport } from '#engine/export/report/make-report';
import { commandByFlags, commandByProject, reducedTarget } from '#engine/export/reproduce';
import { storedKindOf } from '#engine/io/stored/stored-kind';
import {
  allOrNothing,
  refuseOverwritingInput,
  writeAtomically,
} from '#engine/io/write/write-atomically';
import { saveModel } from './commands';
import { checkedComposite } from './composite-output';
import { fitAsJson } from './fit-json';
import type { FitFlags, OutputFlags } from './flags/flags-by-command';
import { fitTable, type Fitted } from './open-table';
import { checkOutputs, interruptible, writeJson } from './output';
import type { Action } from './terminal';

type ReportFlags = FitFlags & Pick<OutputFlags, 'output'>;

/** With any other flag, a project alone no longer says what was done. */
const LEAVE_THE_RESULT = ['output', 'json', 'threads', 'model', 'cutOff'];

export const reportCommand: Action<ReportFlags> = async ([file], flags, terminal) => {
  const { output, k: ks = [] } = flags;
  if (/\.pdf$/i.test(output)) throw new ProblemError('pdfNeedsWindow', { path: output });
  if (ks.length > MOST_COMPARED)
    throw new ProblemError('tooManyCompared', { count: ks.length, most: MOST_COMPARED });
  await checkOutputs([file], flags);
  const fitted = await fitTable(file, flags, terminal, { wanted: { variance: 1 } });
  const { analysis, setup } = fitted;
  const { origin } = analysis.table;
  await refuseOverwritingInput(origin, output);

  await checkedComposite(fitted, terminal);
  const name = 'path' in origin ? basename(origin.path) : say('source.pasted');
  const command = await commandOf(file, flags, name, fitted);
  const compared = ks.length > 1 ? ks : undefined;
  const html = await makeReport(analysis, { name, command, setup, compared }, fitted.work);
  await allOrNothing(interruptible(fitted.work, output), async (work) => {
    await saveModel({ ...fitted, work }, flags);
    await (output === '-'
      ? terminal.write(html)
      : writeAtomically(output, [Buffer.from(html)], work));
  });

  if (flags.json)
    await writeJson(terminal, { ...(await fitAsJson(fitted, terminal)), files: [output] });
  else if (process.stderr.isTTY && output !== '-')
    terminal.tell(say('cli.reportWritten', { file: output }));
};

async function commandOf(file: string, flags: ReportFlags, name: string, fitted: Fitted) {
  const { origin, columns } = fitted.analysis.table;
  const target = reducedTarget(name, fitted.reduction.k, 'plain');
  const line = commandByFlags('path' in origin ? origin.path : null, fitted.setup, columns, target);
  if (line !== null) return line;
  const isOverruled = Object.entries(flags).some(
    ([flag, value]) => value !== undefined && !LEAVE_THE_RESULT.includes(flag),
  );
  const isProject = (await storedKindOf(file)) === 'project';
  return isProject && !isOverruled ? commandByProject(file, target) : null;
}
