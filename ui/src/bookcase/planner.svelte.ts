import {
  importBooks,
  linkBookcase,
  type BookcaseAdvice,
  type BookcaseBooksInput,
  type BookcaseBuild,
  type BookcaseCatalogue,
  type BookcaseEdit,
  type BookcaseEvent,
  type BookcaseInput,
  type BookcaseListing,
  type BookcasePhoto,
  type BookcaseShelving,
  type BookcaseSpot,
  type BookcaseStep,
  type BookcaseStyle,
  type BookcaseTab,
  type BookcaseUnit,
} from '../bridge/generated/bookcase';
import { cancelImport, type FileId, type Problem } from '../bridge/generated/shell';
import { asProblem } from '../bridge/problem';
import { navigation } from '../shell/navigation.svelte';
import { toasts } from '../shell/toasts.svelte';
import { agenda, type Job } from './build/agenda';

const isBrowsing = (input: BookcaseInput): boolean =>
  input.type === 'books' && input.input.type === 'browse';

const isDraggingColour = (input: BookcaseInput): boolean =>
  input.type === 'edit' && input.edit.type === 'paint' && input.edit.continuing;

export const TABS = [
  { value: 'style', label: 'Style' },
  { value: 'books', label: 'My books' },
  { value: 'build', label: 'Build' },
] as const;

/** The room as Rust last described it. Nothing may be read until `isReady`. */
export class Planner {
  isReady = $state(false);
  catalogue = $state.raw({} as BookcaseCatalogue);
  style = $state.raw({} as BookcaseStyle);
  build = $state.raw({} as BookcaseBuild);
  shelving = $state.raw<BookcaseShelving | null>(null);
  listing = $state.raw<BookcaseListing | null>(null);
  advice = $state.raw<BookcaseAdvice | null>(null);
  photo = $state.raw<BookcasePhoto | null>(null);
  /** The bookcase whose step was last ticked or unticked. */
  workedOn = $state<number>();
  isSharing = $state(false);
  /** Why the latest edit was not made. */
  refusal = $state.raw<Problem | null>(null);
  isImporting = $state(false);
  importProblem = $state<string | null>(null);
  /** Set by Fine-tune while it is on screen. */
  onShelfChosen: (() => void) | null = null;

  private isCancelled = false;

  readonly link = linkBookcase(
    {
      snapshot: (view) => void Object.assign(this, view, { isReady: true }),
      event: (event) => this.take(event),
      problem: toasts.problem,
    },
    (previous, next) => [isBrowsing, isDraggingColour].some((is) => is(previous) && is(next)),
  );

  get tab(): BookcaseTab {
    return TABS.find(({ value }) => value === navigation.params.tab)?.value ?? 'style';
  }

  /** The steps up to the anchors that are not done yet. */
  get todo(): BookcaseStep[] {
    return this.build.steps.filter((_, at) => !this.build.ticks[at]);
  }

  get jobs(): Job[] {
    return agenda(this.build);
  }

  /** What to do now: on the bookcase that was last worked on, if that has anything left. */
  get nextJob(): Job | undefined {
    const left = this.jobs.filter(({ isDone }) => !isDone);
    return left.find(({ unit }) => unit === this.workedOn) ?? left[0];
  }

  get unit(): BookcaseUnit {
    return this.style.setting.units[this.style.selection.unit] as BookcaseUnit;
  }

  get isRow(): boolean {
    return this.style.setting.units.length > 1;
  }

  show(tab: BookcaseTab): void {
    navigation.replace('bookcase', { tab });
  }

  shelfName({ unit, shelf }: BookcaseSpot): string {
    return this.isRow ? `No. ${unit + 1} · ${shelf + 1}` : `Shelf ${shelf + 1}`;
  }

  edit(edit: BookcaseEdit): void {
    this.forgive();
    this.link.send({ type: 'edit', edit });
  }

  retrace(way: 'undo' | 'redo'): void {
    this.link.send({ type: way });
  }

  /** Takes away the messages of refusals, which the next change or attempt may make untrue. */
  forgive(): void {
    if (this.refusal) toasts.withdraw(this.refusal.message);
    [this.refusal, this.importProblem] = [null, null];
  }

  /** Makes an edit that selects a shelf, then draws the eye to Fine-tune. */
  chooseShelf(edit: BookcaseEdit): void {
    this.edit(edit);
    void this.link.sync().then(() => this.onShelfChosen?.());
  }

  books(input: BookcaseBooksInput): void {
    this.link.send({ type: 'books', input });
  }

  /** `choose` gives the list, or null if the user cancels. */
  async importBooks(choose: () => Promise<FileId | null>): Promise<void> {
    if (this.isImporting) return;
    this.forgive();
    try {
      const file = await choose();
      if (file === null) return;
      [this.isImporting, this.isCancelled] = [true, false];
      await importBooks(file);
      // Cancel came while the books were being stacked, which cannot be stopped.
      if (this.wasCancelled()) this.retrace('undo');
      await this.link.sync();
    } catch (thrown) {
      const { kind, message } = asProblem(thrown);
      if (kind !== 'cancelled') this.importProblem = message;
    }
    this.isImporting = false;
  }

  cancelImport(): void {
    this.isCancelled = true;
    void cancelImport();
  }

  private wasCancelled(): boolean {
    return this.isCancelled;
  }

  private take(event: BookcaseEvent): void {
    if (event.type === 'style') {
      this.style = event.style;
      this.forgive();
    } else if (event.type === 'build') this.build = event.build;
    else if (event.type === 'shelving') this.shelving = event.shelving;
    else if (event.type === 'listing') this.listing = event.listing;
    else if (event.type === 'advice') this.advice = event.advice;
    else if (event.type === 'photo') this.photo = event.photo;
    else if (event.type === 'retraced') this.show(event.tab);
    else {
      this.forgive();
      this.refusal = event;
      // The other kinds are shown beside their controls.
      if (event.kind === 'input' || (event.kind === 'designCode' && !this.isSharing))
        toasts.problem(event);
    }
  }
}
