// Runs the cases that it is sent, in a process of its own, which a case may bring down.
import { isProblemError, sayProblem } from '#shared/messages/problem';
import { sayNote } from '#shared/table/note';
import { TableService } from '#engine/service/table-service';
import { createProgram } from '#main/cli/program';
import { CASES } from './cases';
import { Dice } from './dice';

const KINDS = Object.keys(CASES);
const silentTerminal = () => ({ write: async () => {}, tell() {}, report() {}, notes: [] });

/** What the window asks of a table, and the command line does not. */
async function browse(path: string) {
  const service = new TableService(() => {});
  const read = await service.readTable(1, { path }, {});
  if (!('table' in read)) return;
  read.table.notes.forEach(sayNote);
  const range = { start: 0, count: 100 };
  service.cellPage({ table: 1, rows: range, columns: range });
  await service.histograms({ table: 1, columns: range });
}

async function run(args: string[]): Promise<string> {
  try {
    await createProgram(silentTerminal()).parseAsync(args, { from: 'user' });
    if (args[0] === 'inspect') await browse(args[1]);
    return 'done';
  } catch (error) {
    if (!isProblemError(error) || error.problem.code === 'unexpected') throw error;
    // Wording it fails where a parameter is lacking.
    sayProblem(error.problem);
    return error.problem.code;
  }
}

// Each command that writes a file listens for Ctrl+C.
process.setMaxListeners(0);
process.on('message', async ({ seed, folder, kind = KINDS[seed % KINDS.length] }) => {
  const args = await CASES[kind](new Dice(seed), folder);
  await new Promise((sent) => process.send({ kind, args }, sent));
  await run(args).then(
    (ending) => process.send({ ending }),
    (error) => process.send({ fault: `${error.stack}\n${JSON.stringify(error.problem) ?? ''}` }),
  );
});
