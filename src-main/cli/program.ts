import { Command, type Option } from 'commander';
import { version } from '../../package.json';
import { say, type MessageKey } from '../../src-shared/messages/say';
import { exportCommand, fitCommand, inspectCommand } from './commands';
import {
  fitFlags,
  outputFlags,
  rotateFlag,
  scoresFlag,
  tableFlags,
  type ExportFlags,
  type FitFlags,
  type TableFlags,
} from './flags';
import type { Terminal } from './terminal';

export function createProgram(terminal: Terminal): Command {
  const program = new Command('scree')
    .description(say('cli.about'))
    .version(version)
    .exitOverride()
    .addHelpText('after', () => say('cli.examples'));

  function command(name: string, about: MessageKey, flags: Option[]): Command {
    const added = program.command(name).description(say(about)).argument('<file>', say('cli.file'));
    for (const flag of flags) added.addOption(flag);
    return added;
  }

  command('inspect', 'cli.inspect', tableFlags()).action((file: string, flags: TableFlags) =>
    inspectCommand(file, flags, terminal),
  );
  command('fit', 'cli.fit', [rotateFlag(), ...fitFlags(), ...tableFlags()]).action(
    (file: string, flags: FitFlags) => fitCommand(file, flags, terminal),
  );
  command('reduce', 'cli.reduce', [
    ...outputFlags(),
    scoresFlag(),
    rotateFlag(),
    ...fitFlags(),
    ...tableFlags(),
  ]).action((file: string, flags: ExportFlags) => exportCommand('reduced', file, flags, terminal));
  command('reconstruct', 'cli.reconstruct', [
    ...outputFlags(),
    ...fitFlags(),
    ...tableFlags(),
  ]).action((file: string, flags: ExportFlags) => exportCommand('rebuilt', file, flags, terminal));
  return program;
}
