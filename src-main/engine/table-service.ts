import type { NewRowsRead } from '../../src-shared/apply';
import type { Payload, Replies } from '../../src-shared/contract';
import type { Basis } from '../../src-shared/pca/reduction';
import { ProblemError, toProblem, type ProblemCode } from '../../src-shared/problem';
import type { QuestionName } from '../../src-shared/questions';
import { JOBS, type Job, type Progress, type TableRead } from '../../src-shared/replies';
import type { ReadingOptions } from '../../src-shared/table/settings';
import { csvFormatOf } from '../../src-shared/table/write-csv';
import { answerers, isBackground } from './answers';
import { appliedPage } from './apply/applied-page';
import { exportApplied } from './apply/export-applied';
import { holdModel, modelIn, type HeldModel } from './apply/held-model';
import { judgeApplied } from './apply/judge-applied';
import { matchModel, type Applied } from './apply/match-model';
import { readForModel } from './apply/read-for-model';
import { prepareRotation } from './components/prepare-rotation';
import { checkK } from './export-table';
import { allOrNothing } from './files/write-atomically';
import { analyse, type Analysis } from './fit/analyse';
import { readTable, type ReadResult } from './read/read-table';
import { readStoredModel, storedModelOf } from './stored/model-file';
import type { Origin, Table } from './table';
import { analysisSummary } from './views/analysis-summary';
import { columnSummaries } from './views/column-summaries';
import { countHistograms } from './views/histograms';
import { cellPage, indexesIn } from './views/pages';
import { jobController, type Work } from './work';
import { Pool } from './workers/pool';
import { csvFor } from './write-rows';
import { writers, type WriterName, type WriterRequests, type Written } from './writers';

/** Work of which only the newest run matters. Only a Job reports progress. */
type Lane = Job | 'histograms' | `${QuestionName}:${string}`;

const laneOf = (question: QuestionName, lane = ''): Lane => `${question}:${lane}`;

const REPORT_EVERY_MS = 50;

/** Answers the window about one table. It lives on a thread of its own, and ends with it. */
export class TableService {
  private readonly pool = new Pool();
  private readonly backgroundPool = new Pool(1);
  private readonly running = new Map<Lane, AbortController>();
  /** The newest, and the one before it, which the window shows until it has the newest. */
  private analyses: { id: number; analysis: Analysis }[] = [];
  private table: Table | undefined;
  private applied: Applied | undefined;
  private binned: ReturnType<typeof countHistograms> | undefined;

  constructor(private readonly onProgress: (progress: Progress) => void) {}

  async readTable(id: number, origin: Origin, reading: ReadingOptions): Promise<TableRead> {
    return this.take(id, await readTable(origin, reading, this.start('read')));
  }

  private take(id: number, read: ReadResult): TableRead {
    if ('problem' in read) return read;
    const { rows, notes } = (this.table = read.table);
    return {
      preview: read.preview,
      table: { id, rows, columns: columnSummaries(read.table), notes },
    };
  }

  cellPage(page: Payload<'cellPage'>): Replies['cellPage'] {
    return cellPage(this.openTable(), page);
  }

  async histograms({ columns }: Payload<'histograms'>): Promise<Replies['histograms']> {
    const table = this.openTable();
    const histogramOf = await (this.binned ??= countHistograms(table, this.start('histograms')));
    return indexesIn(columns, table.columns.length).map(histogramOf);
  }

  async analyse(id: number, choices: Payload<'analyse'>): Promise<Replies['analyse']> {
    const work = this.start('analyse');
    const request = { ...choices, wanted: { variance: 1 } };
    const analysis = await analyse(this.openTable(), request, work, this.analyses.at(-1)?.analysis);
    work.signal.throwIfAborted();
    this.analyses = [...this.analyses.slice(-1), { id, analysis }];
    return { id, ...analysisSummary(analysis) };
  }

  async answer<Name extends QuestionName>(
    name: Name,
    question: Payload<Name>,
  ): Promise<Replies[Name]> {
    const { analysis: id, lane, k }: { analysis: number; lane?: string; k?: number } = question;
    const analysis = this.analysisWith(id);
    if (k !== undefined) checkK(analysis, k);
    const work = this.start(
      laneOf(name, lane),
      isBackground(name) ? this.backgroundPool : this.pool,
    );
    await prepareRotation(analysis, question as Partial<Basis>, work);
    return answerers[name](analysis, question, work);
  }

  withdraw({ question, lane }: Payload<'withdraw'>): void {
    this.stop(laneOf(question, lane), 'cancelled');
  }

  /** Writes the file, or files, that a request of the window asks for. */
  write<Name extends WriterName>(
    name: Name,
    request: WriterRequests[Name],
    path: string,
  ): Promise<Written[Name]> {
    const analysis = this.analysisWith(request.analysis);
    return allOrNothing(this.start('export'), (work) =>
      writers[name](analysis, request, path, work),
    );
  }

  async readModel(path: string): Promise<HeldModel> {
    return holdModel(await readStoredModel(path));
  }

  async takeModel(request: Payload<'takeModel'>): Promise<HeldModel> {
    const [analysis, work] = [this.analysisWith(request.analysis), this.start('export')];
    checkK(analysis, request.k);
    await prepareRotation(analysis, request, work);
    return holdModel(await storedModelOf(analysis, request, work));
  }

  async applyModel(
    id: number,
    origin: Origin,
    reading: ReadingOptions,
    model: HeldModel,
  ): Promise<NewRowsRead> {
    const saved = modelIn(model.text);
    const read = this.take(
      id,
      await readForModel(saved.stored, origin, reading, this.start('read')),
    );
    if ('problem' in read) return { ...read, notes: [] };
    try {
      const { holds, labels, nameLabel, notes } = (this.applied = matchModel(
        saved,
        this.openTable(),
      ));
      return { ...read, match: { holds, labels, nameLabel, notes } };
    } catch (error) {
      return { preview: read.preview, problem: toProblem(error), notes: read.table.notes };
    }
  }

  judgeApplied(request: Payload<'judgeApplied'>): Promise<Replies['judgeApplied']> {
    return judgeApplied(this.appliedTable(), request, this.start('apply'));
  }

  appliedPage(page: Payload<'appliedPage'>): Promise<Replies['appliedPage']> {
    return appliedPage(this.appliedTable(), page);
  }

  exportApplied({ style, ...request }: Payload<'exportApplied'>, path: string) {
    const csv = csvFor(path, csvFormatOf(style));
    return exportApplied(this.appliedTable(), { ...request, csv }, path, this.start('export'));
  }

  stop(lane: Lane, reason: ProblemCode): void {
    this.running.get(lane)?.abort(new ProblemError(reason));
  }

  private start(lane: Lane, pool = this.pool): Work {
    this.stop(lane, 'superseded');
    const controller = jobController();
    this.running.set(lane, controller);
    const job = JOBS.find((each) => each === lane);
    let reportedAt = 0;
    const report: Work['report'] = (stage, share) => {
      if (!job || controller.signal.aborted) return;
      if (share && Date.now() - reportedAt < REPORT_EVERY_MS) return;
      reportedAt = Date.now();
      this.onProgress({ job, stage, share });
    };
    return { pool, signal: controller.signal, report };
  }

  private openTable(): Table {
    if (!this.table) throw new ProblemError('superseded');
    return this.table;
  }

  private appliedTable(): Applied {
    if (!this.applied) throw new ProblemError('superseded');
    return this.applied;
  }

  private analysisWith(id: number): Analysis {
    const found = this.analyses.find((entry) => entry.id === id);
    if (!found) throw new ProblemError('superseded');
    return found.analysis;
  }
}
