import { dialog } from 'electron';
import { outcomeOf, sayProblem } from '#shared/messages/problem';
import { say, type MessageKey } from '#shared/messages/say';
import type { KeptWorks } from '#main/desktop/library/kept-works';
import type { MainWindow } from '#main/desktop/window/window';
import type { Projects } from './projects';

/** Asks before the window closes over anything that would be lost. It needs nothing of the page. */
export class Closing {
  private readonly writes = new Set<Promise<unknown>>();
  private isAsking = false;

  constructor(
    private readonly window: MainWindow,
    private readonly projects: Projects,
    private readonly kept: KeptWorks,
  ) {}

  /** The same handler, whose work closing will ask about. */
  guarded<Request, Reply>(write: (request: Request) => Reply | Promise<Reply>) {
    return (request: Request): Promise<Reply> => {
      const written = Promise.resolve(write(request)).finally(() => this.writes.delete(written));
      this.writes.add(written);
      return written;
    };
  }

  get hasQuestions(): boolean {
    const { writes, projects, kept } = this;
    return writes.size > 0 || projects.changedProject !== null || kept.endangered.length > 0;
  }

  async isAgreed(): Promise<boolean> {
    if (this.isAsking) return false;
    return (await this.settleExport()) && (await this.settleProject()) && this.settleUnkept();
  }

  private async settleExport(): Promise<boolean> {
    if (this.writes.size === 0) return true;
    // A failure keeps the window open, since that is where it is told.
    const isWritten = Promise.all(this.writes).then(
      () => true,
      () => false,
    );
    const answer = await this.ask(say('closing.export'), say('closing.exportDetail'), [
      'closing.wait',
      'closing.stop',
    ]);
    return answer === 'closing.wait' ? isWritten : answer === 'closing.stop';
  }

  private async settleProject(): Promise<boolean> {
    const name = this.projects.changedProject;
    if (name === null) return true;
    const answer = await this.ask(say('closing.project', { name }), say('closing.projectDetail'), [
      'closing.save',
      'closing.discard',
    ]);
    if (answer === 'closing.discard') await this.projects.discardChanges();
    if (answer !== 'closing.save') return answer === 'closing.discard';
    const saved = await outcomeOf(() => this.projects.saveChanges());
    if (saved.ok) return saved.value;
    await this.ask(say('closing.notSaved', { name }), sayProblem(saved.problem), []);
    return false;
  }

  private async settleUnkept(): Promise<boolean> {
    // There may be room again.
    if (this.kept.endangered.length > 0) await this.kept.flush();
    const names = this.kept.endangered;
    if (names.length === 0) return true;
    const message = say('closing.unkept', { names });
    return (await this.ask(message, say('closing.unkeptDetail'), ['closing.lose'])) !== undefined;
  }

  /** Undefined for Cancel, which comes last. */
  private async ask<Answer extends MessageKey>(message: string, detail: string, answers: Answer[]) {
    this.isAsking = true;
    const { response } = await dialog.showMessageBox(this.window.native, {
      type: 'warning',
      message,
      detail,
      buttons: [...answers, 'work.cancel' as const].map((key) => say(key)),
      // Enter never throws anything away.
      defaultId: answers.length > 1 ? 0 : answers.length,
      cancelId: answers.length,
      noLink: true,
    });
    this.isAsking = false;
    return answers.at(response);
  }
}
