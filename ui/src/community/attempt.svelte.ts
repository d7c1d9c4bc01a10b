import { asProblem } from '../bridge/problem';

/** Something that a form does over the network: whether it is under way, and why it failed. */
export class Attempt {
  isBusy = $state(false);
  error = $state('');

  /** A form's submit handler. */
  submit(work: () => Promise<unknown>): (event: SubmitEvent) => Promise<void> {
    return async (event) => {
      event.preventDefault();
      if (this.isBusy) return;
      [this.isBusy, this.error] = [true, ''];
      await work().catch((thrown: unknown) => (this.error = asProblem(thrown).message));
      this.isBusy = false;
    };
  }
}
