import {
  importBooks,
  linkBookcase,
  type BookcaseBooksInput,
  type BookcaseBuild,
  type BookcaseCatalogue,
  type BookcaseEdit,
  type BookcaseEvent,
  type BookcaseInput,
  type BookcaseListing,
  type BookcaseShelving,
  type BookcaseStep,
  type BookcaseStyle,
  type BookcaseTab,
  type BookcaseUnit,
} from '../bridge/generated/bookcase';
import type { FileId, Problem } from '../bridge/generated/shell';
import { navigation } from '../shell/navigation.svelte';
import { toasts } from '../shell/toasts.svelte';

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
  /** Why the latest edit was not made. */
  refusal = $state.raw<Problem | null>(null);
  isImporting = $state(false);
  importProblem = $state<string | null>(null);
  /** Set by Fine-tune while it is on screen. */
  onShelfChosen: (() => void) | null = null;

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

  /** The steps that are not done yet, the next one first. */
  get todo(): BookcaseStep[] {
    return this.build.steps.filter((_, at) => !this.build.ticks[at]);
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

  edit(edit: BookcaseEdit): void {
    this.refusal = null;
    this.link.send({ type: 'edit', edit });
  }

  retrace(way: 'undo' | 'redo'): void {
    [this.refusal, this.importProblem] = [null, null];
    this.link.send({ type: way });
  }

  /** Makes an edit that selects a shelf, then draws the eye to Fine-tune. */
  chooseShelf(edit: BookcaseEdit): void {
    this.edit(edit);
    void this.link.sync().then(() => this.onShelfChosen?.());
  }

  books(input: BookcaseBooksInput): void {
    this.importProblem = null;
    this.link.send({ type: 'books', input });
  }

  /** `choose` gives the list, or null if the user cancels. */
  async importBooks(choose: () => Promise<FileId | null>): Promise<void> {
    if (this.isImporting) return;
    [this.isImporting, this.importProblem] = [true, null];
    await choose()
      .then((file) => (file === null ? undefined : importBooks(file)))
      .catch(({ message }: Error) => (this.importProblem = message));
    await this.link.sync();
    this.isImporting = false;
  }

  private take(event: BookcaseEvent): void {
    if (event.type === 'style') this.style = event.style;
    else if (event.type === 'build') this.build = event.build;
    else if (event.type === 'shelving') this.shelving = event.shelving;
    else if (event.type === 'listing') this.listing = event.listing;
    else if (event.type === 'retraced') this.show(event.tab);
    else if (event.kind === 'input') toasts.problem(event);
    else this.refusal = event;
  }
}
