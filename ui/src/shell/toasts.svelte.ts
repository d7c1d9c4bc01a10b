import { asProblem } from '../bridge/problem';

export interface Toast {
  message: string;
  isProblem: boolean;
  /** With an `id`, it takes the place of an earlier offer of the same thing. */
  action?: { label: string; id?: string; run(): void };
}

const SHOWN_MS = 4000;
const SHOWN_WITH_ACTION_MS = 8000;
const MOST_AT_ONCE = 3;

class Toasts {
  shown = $state.raw<Toast[]>([]);

  say(message: string, action?: Toast['action']): void {
    const toast = this.add({ message, isProblem: false, action });
    setTimeout(() => this.dismiss(toast), action ? SHOWN_WITH_ACTION_MS : SHOWN_MS);
  }

  /** A problem stays until it is dismissed, or its page is left. */
  readonly problem = (thrown: unknown): void => {
    this.add({ message: asProblem(thrown).message, isProblem: true });
  };

  dismiss(toast: Toast): void {
    this.shown = this.shown.filter((other) => other !== toast);
  }

  /** Takes away a message that is no longer true. */
  withdraw(message: string): void {
    this.shown = this.shown.filter((toast) => toast.message !== message);
  }

  clear(): void {
    this.shown = [];
  }

  private add(toast: Toast): Toast {
    const isSame = ({ message, action }: Toast): boolean =>
      action
        ? action.id !== undefined && action.id === toast.action?.id
        : message === toast.message;
    const others = this.shown.filter((other) => !isSame(other));
    this.shown = [...others, toast].slice(-MOST_AT_ONCE);
    return toast;
  }
}

export const toasts = new Toasts();
