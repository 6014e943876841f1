import { computed, shallowReactive, watch, type Ref } from 'vue';
import { JOBS, type Job, type Progress } from '#shared/protocol/parts/replies';
import { scree } from '#renderer/app/bridge';

/** An export has none: until it reports, its dialog is still open. */
const FIRST_REPORTS: Partial<Record<Job, Progress>> = {
  read: { job: 'read', stage: 'reading', share: null },
  analyse: { job: 'analyse', stage: 'measuring', share: null },
  apply: { job: 'apply', stage: 'reading', share: null },
};

export function createProgress(isRunning: Record<Job, Readonly<Ref<boolean>>>) {
  const reports = shallowReactive({ ...FIRST_REPORTS });

  /** How far the long work has come, or null when there is none. */
  const progress = computed(() => {
    const job = JOBS.find((each) => isRunning[each].value);
    return (job && reports[job]) ?? null;
  });

  scree.on('progress', (report) => {
    if (isRunning[report.job].value) reports[report.job] = report;
  });

  function cancelWork() {
    if (progress.value) void scree.cancel({ job: progress.value.job });
  }

  for (const job of JOBS) {
    watch(isRunning[job], () => (reports[job] = FIRST_REPORTS[job]), { flush: 'sync' });
  }

  return { progress, cancelWork };
}
