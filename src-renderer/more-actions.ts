import { chooseNewRows } from './stores/apply';
import { canExport, exportTable, saveModel } from './stores/exporting';
import { canSave, copyCommand, saveProject } from './stores/project';
import { saveReport } from './stores/report';
import { chooseTables } from './stores/tables';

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
