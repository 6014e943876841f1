import { Command, type OptionValues } from 'commander';
import { say } from '#shared/messages/say';
import { copySamples } from '#engine/export/copy-samples';
import { version } from '../../package.json';
import { applyCommand } from './apply-command';
import { exportCommand, fitCommand, inspectCommand } from './commands';
import { compareCommand } from './compare-command';
import { tablesCommand } from './export-command';
import { FLAGS_BY_COMMAND, type CommandName, type ExportFlags } from './flags/flags-by-command';
import { warnOfNames } from './output';
import { reportCommand } from './report-command';
import type { Action, Terminal } from './terminal';

export function createProgram(terminal: Terminal): Command {
  const program = new Command('scree')
    .description(say('cli.about'))
    .version(version)
    .exitOverride()
    .addHelpText('after', () => say('cli.examples'))
    .hook('preAction', (_program, command) => forgetDefaults(command))
    .hook('preAction', (_program, command) =>
      warnOfNames(command.name(), command.opts(), terminal),
    );

  function command<Flags extends OptionValues>(name: CommandName, action: Action<Flags>): void {
    const added = program.command(name).description(say(`cli.${name}`));
    if (name === 'apply') added.argument('<model>', say('cli.model'));
    added.argument('<file>', say('cli.file'));
    for (const flag of FLAGS_BY_COMMAND[name]()) added.addOption(flag);
    added.action(() => action(added.args, added.opts<Flags>(), terminal));
  }

  command('inspect', inspectCommand);
  command('fit', fitCommand);
  command<ExportFlags>('reduce', (...call) => exportCommand('reduced', ...call));
  command<ExportFlags>('reconstruct', (...call) => exportCommand('rebuilt', ...call));
  command('export', tablesCommand);
  command('compare', compareCommand);
  command('apply', applyCommand);
  command('report', reportCommand);
  program
    .command('samples')
    .description(say('cli.samples'))
    .argument('<folder>', say('cli.samples.folder'))
    .action(async (folder: string) => terminal.tell(await copySamples(folder)));
  return program;
}

/** They are there for the help. Left in, they would overrule a project. */
function forgetDefaults(command: Command): void {
  for (const name of Object.keys(command.opts())) {
    if (command.getOptionValueSource(name) === 'default') command.setOptionValue(name, undefined);
  }
}
