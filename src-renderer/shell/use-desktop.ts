import { onScopeDispose } from 'vue';
import type { MenuCommand } from '#shared/protocol/contract';
import { scree } from '#renderer/app/bridge';
import { reportProblem, valueOrReport } from '#renderer/app/notices';
import { isGuideOpen, view } from '#renderer/app/view';
import { MORE_ACTIONS, type MoreAction } from '#renderer/features/export/more-actions';
import { model } from '#renderer/session/apply';
import { exportApplied } from '#renderer/session/apply-result';
import { csvStyle, exportTable } from '#renderer/session/exporting';
import { noteTableLost } from '#renderer/session/fit';
import { chooseFile, openSource } from '#renderer/session/opening';
import { recordProgress } from '#renderer/session/progress';
import { saveProject } from '#renderer/session/project';
import { commitTyping } from '#renderer/ui/typing/typing';
import { afterTyping } from './use-typing';
import { useUndo } from './use-undo';

/** These need no result, so they neither wait for typed text nor mind its being refused. */
const MOVES = {
  open: chooseFile,
  showGuide: () => (isGuideOpen.value = true),
  showData: () => (view.value = 'data'),
  showReduce: () => (view.value = 'reduce'),
  showCompare: () => (view.value = 'compare'),
  showExplore: () => (view.value = 'explore'),
};

const WRITES = {
  saveProjectAs: () => saveProject({ anew: true }),
  exportReduced: () => exportTable('reduced'),
};

const WHILE_APPLYING: Partial<Record<MenuCommand, () => unknown>> = {
  exportReduced: () => exportApplied('reduced'),
  exportRebuilt: () => exportApplied('rebuilt'),
};

const isIn = <Commands extends object>(commands: Commands, id: PropertyKey): id is keyof Commands =>
  id in commands;

function write(id: MoreAction | keyof typeof WRITES) {
  if (model.value && WHILE_APPLYING[id]) return WHILE_APPLYING[id]();
  return isIn(WRITES, id) ? WRITES[id]() : MORE_ACTIONS[id].run();
}

/** Listens to the main process, and then tells it that the window is ready. */
export function useDesktop() {
  const steps = useUndo();
  onScopeDispose(
    scree.on('command', (id) => {
      if (isIn(steps, id)) steps[id]();
      else if (isIn(MOVES, id)) {
        commitTyping();
        MOVES[id]();
      } else void afterTyping(() => write(id));
    }),
  );
  onScopeDispose(scree.on('openSource', openSource));
  onScopeDispose(scree.on('progress', recordProgress));
  onScopeDispose(scree.on('tableLost', noteTableLost));

  void valueOrReport(scree.start()).then((launch) => {
    if (launch) csvStyle.value = launch.preferences.csvStyle;
    if (launch?.launchSource) openSource(launch.launchSource);
    if (launch?.problem) reportProblem(launch.problem);
  });
}
