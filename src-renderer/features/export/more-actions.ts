import { chooseNewRows } from '#renderer/session/apply';
import { canExport, exportTable, saveModel } from '#renderer/session/exporting';
import { canSave, copyCommand, saveProject } from '#renderer/session/project';
import { saveReport } from './report';
import { chooseTables } from './tables';

/** The header's More menu, in order. The native menus have the same commands. */
export const MORE_ACTIONS = {
  saveProject: { run: () => saveProject(), isEnabled: canSave },
  saveModel: { run: saveModel, isEnabled: canExport },
  applyModel: { run: chooseNewRows, isEnabled: canExport },
  exportRebuilt: { run: () => exportTable('rebuilt'), isEnabled: canExport },
  exportTables: { run: chooseTables, isEnabled: canExport },
  saveReport: { run: () => saveReport('html'), isEnabled: canExport },
  saveReportPdf: { run: () => saveReport('pdf'), isEnabled: canExport },
  copyCommand: { run: copyCommand, isEnabled: canExport },
};

export type MoreAction = keyof typeof MORE_ACTIONS;
