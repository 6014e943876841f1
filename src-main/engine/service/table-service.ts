import { setTimeout as delay } from 'node:timers/promises';
import { firstLooks } from '#shared/decompose/route';
import { outcomeOf, ProblemError, type ProblemCode } from '#shared/messages/problem';
import type { NewRowsRead } from '#shared/protocol/apply';
import type { Payload, Replies } from '#shared/protocol/contract';
import { JOBS, type Job, type Progress, type TableRead } from '#shared/protocol/parts/replies';
import { gridQuestions } from '#shared/protocol/questions/prepare';
import type { QuestionName } from '#shared/protocol/questions/questions';
import type { ReadingOptions } from '#shared/table/settings';
import { readModel, storedModelOf } from '#engine/export/model-file';
import { analyse } from '#engine/fit/analyse';
import { isApplied, ownFit, type Analysis, type Projected } from '#engine/fit/analysis';
import { holdModel, modelIn, type HeldModel } from '#engine/fit/apply/held-model';
import { matchModel } from '#engine/fit/apply/match-model';
import { readForModel } from '#engine/fit/apply/read-for-model';
import { readTable, type ReadResult } from '#engine/io/read/read-table';
import { allOrNothing } from '#engine/io/write/write-atomically';
import { analysisSummary } from '#engine/queries/analysis-summary';
import { answer, answerAboutTable, isBackground } from '#engine/queries/answer';
import { columnSummaries } from '#engine/queries/cells/column-summaries';
import { countHistograms } from '#engine/queries/cells/histograms';
import { cellPage, indexesIn } from '#engine/queries/cells/pages';
import { judgeApplied } from '#engine/queries/rows/judge-applied';
import { Pool } from '#engine/runtime/pool';
import type { Origin, Table } from '#engine/runtime/table';
import { jobController, type Work } from '#engine/runtime/work';
import { writers, type WriterName, type WriterRequests, type Written } from './writers';

/** Work of which only the newest run matters. Only a Job reports progress. */
type Lane = Job | 'histograms' | `${QuestionName}:${string}`;

const laneOf = (question: QuestionName, lane = ''): Lane => `${question}:${lane}`;

const REPORT_EVERY_MS = 50;
const HEAD_START_MS = 400;

/** Answers the window about one table. It lives on a thread of its own, and ends with it. */
export class TableService {
  private readonly pool = new Pool();
  private readonly backgroundPool = Pool.background();
  private readonly running = new Map<Lane, AbortController>();
  /** The newest, and what the window shows until it has that. */
  private analyses: { id: number; analysis: Projected }[] = [];
  private table: Table | undefined;
  /** A question that needs no fit may give this in place of an analysis's id. */
  private unfittedId: number | undefined;
  private binned: ReturnType<typeof countHistograms> | undefined;

  constructor(private readonly onProgress: (progress: Progress) => void) {}

  async readTable(id: number, origin: Origin, reading: ReadingOptions): Promise<TableRead> {
    this.unfittedId = id;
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
    const table = this.openTable();
    const k = firstLooks(table.rows, table.columns.length).at(choices.look ?? Infinity);
    const isFirstLook = k !== undefined;
    // The questions about a first look would otherwise queue behind the long pass.
    if (choices.look) await delay(HEAD_START_MS);
    const wanted = isFirstLook ? { k } : { variance: 1 };
    const request = { ...choices, wanted, needsSpectrum: !isFirstLook };
    const last = this.analyses.at(-1);
    // Each may hold gigabytes of components, so any other goes before the new one is made.
    this.analyses = this.analyses.filter((each) => each === last || each.id === choices.shown);
    const analysis = await analyse(table, request, work, last && this.fitWith(last.id));
    work.signal.throwIfAborted();
    this.analyses = [...this.analyses, { id, analysis }];
    return { id, isFirstLook, ...analysisSummary(analysis) };
  }

  async answer<Name extends QuestionName>(
    name: Name,
    question: Payload<Name>,
  ): Promise<Replies[Name]> {
    const { analysis, lane }: { analysis: number; lane?: string } = question;
    if (analysis === this.unfittedId && name in gridQuestions)
      return answerAboutTable(this.openTable(), name, question, this.start(laneOf(name, lane)));
    const subject = this.analysisWith(analysis);
    const pool = isBackground(name) ? this.backgroundPool : this.pool;
    return answer(subject, name, question, this.start(laneOf(name, lane), pool));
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
    return holdModel(await readModel(path));
  }

  async takeModel(request: Payload<'takeModel'>): Promise<HeldModel> {
    return holdModel(
      await storedModelOf(this.fitWith(request.analysis), request, this.start('export')),
    );
  }

  async applyModel(
    id: number,
    origin: Origin,
    reading: ReadingOptions,
    model: HeldModel,
  ): Promise<NewRowsRead> {
    const [stored, work] = [modelIn(model), this.start('read')];
    const read = this.take(id, await readForModel(stored, origin, reading, work));
    if ('problem' in read) return { ...read, notes: [] };
    const matched = await outcomeOf(() => matchModel(stored, this.openTable(), work));
    if (!matched.ok)
      return { preview: read.preview, problem: matched.problem, notes: read.table.notes };
    this.analyses = [{ id, analysis: matched.value }];
    return {
      ...read,
      analysis: { id, ...analysisSummary(matched.value) },
      holds: matched.value.holds,
    };
  }

  judgeApplied(request: Payload<'judgeApplied'>): Promise<Replies['judgeApplied']> {
    const subject = this.analysisWith(request.table);
    if (!isApplied(subject)) throw new ProblemError('badRequest');
    return judgeApplied(subject, request, this.start('apply'));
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

  private fitWith(id: number): Analysis {
    return ownFit(this.analysisWith(id));
  }

  private analysisWith(id: number): Projected {
    const found = this.analyses.find((entry) => entry.id === id);
    if (!found) throw new ProblemError('superseded');
    return found.analysis;
  }
}
