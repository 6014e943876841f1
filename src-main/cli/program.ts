import { Command, type Option } from 'commander';
import { say, type MessageKey } from '#shared/messages/say';
import { version } from '../../package.json';
import { applyCommand } from './apply-command';
import { exportCommand, fitCommand, inspectCommand } from './commands';
import { compareCommand } from './compare-command';
import { tablesCommand, tablesFlag, type TablesFlags } from './export-command';
import {
  diagnosticsFlags,
  fitFlags,
  kFlag,
  ksFlag,
  modelFlag,
  outputFlags,
  preparationFlags,
  readingFlags,
  rebuildFlag,
  reportOutputFlag,
  rotateFlag,
  scoresFlag,
  tableFlags,
  type ApplyFlags,
  type FitFlags,
  type OutputFlags,
  type TableFlags,
} from './flags';
import { warnOfNames } from './output';
import { reportCommand, type ReportFlags } from './report-command';
import type { Terminal } from './terminal';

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

  function command(name: string, about: MessageKey, flags: Option[]): Command {
    const added = program.command(name).description(say(about));
    if (name === 'apply') added.argument('<model>', say('cli.model'));
    added.argument('<file>', say('cli.file'));
    for (const flag of flags) added.addOption(flag);
    return added;
  }

  const scoring = (help?: MessageKey) => [scoresFlag(help), rotateFlag(), modelFlag()];
  command('inspect', 'cli.inspect', tableFlags()).action((file: string, flags: TableFlags) =>
    inspectCommand(file, flags, terminal),
  );
  command('fit', 'cli.fit', [
    ...scoring('flag.scores.fit'),
    kFlag(),
    ...fitFlags('flag.diagnostics.fit'),
  ]).action((file: string, flags: FitFlags) => fitCommand(file, flags, terminal));
  command('reduce', 'cli.reduce', [
    ...outputFlags(),
    ...scoring(),
    ksFlag('flag.k.reduce'),
    ...fitFlags(),
  ]).action((file: string, flags: FitFlags & OutputFlags) =>
    exportCommand('reduced', file, flags, terminal),
  );
  command('reconstruct', 'cli.reconstruct', [...outputFlags(), kFlag(), ...fitFlags()]).action(
    (file: string, flags: FitFlags & OutputFlags) =>
      exportCommand('rebuilt', file, flags, terminal),
  );
  command('export', 'cli.export', [
    ...outputFlags('flag.output.export'),
    tablesFlag(),
    scoresFlag(),
    rotateFlag(),
    kFlag(),
    ...fitFlags(),
  ]).action((file: string, flags: TablesFlags) => tablesCommand(file, flags, terminal));
  command('compare', 'cli.compare', [
    ksFlag('flag.k.compare'),
    ...preparationFlags(),
    ...tableFlags(),
  ]).action((file: string, flags: FitFlags) => compareCommand(file, flags, terminal));
  command('apply', 'cli.apply', [
    ...outputFlags(),
    rebuildFlag(),
    ...diagnosticsFlags(),
    ...readingFlags(),
  ]).action((model: string, file: string, flags: ApplyFlags) =>
    applyCommand(model, file, flags, terminal),
  );
  command('report', 'cli.report', [
    reportOutputFlag(),
    ...scoring(),
    ksFlag('flag.k.report'),
    ...fitFlags('flag.diagnostics.report'),
  ]).action((file: string, flags: ReportFlags) => reportCommand(file, flags, terminal));
  return program;
}

/** They are there for the help. Left in, they would overrule a project. */
function forgetDefaults(command: Command): void {
  for (const name of Object.keys(command.opts())) {
    if (command.getOptionValueSource(name) === 'default') command.setOptionValue(name, undefined);
  }
}
