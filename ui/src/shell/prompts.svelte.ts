export interface Prompt {
  title: string;
  message?: string;
  /** The button that goes ahead. */
  accept: string;
  /** The button that does not; null for a plain notice. */
  decline?: string | null;
  /** Asks for a name. If `submit` fails, the prompt stays open and says why. */
  name?: { initial: string; submit(name: string): Promise<unknown> };
}

interface Pending extends Prompt {
  settle(accepted: boolean): void;
}

class Prompts {
  /** Only the first is on screen. */
  pending = $state.raw<Pending[]>([]);

  /** Resolves to whether the player went ahead. */
  ask(prompt: Prompt): Promise<boolean> {
    return new Promise((resolve) => {
      const entry: Pending = {
        ...prompt,
        settle: (accepted) => {
          this.pending = this.pending.filter((other) => other !== entry);
          resolve(accepted);
        },
      };
      this.pending = [...this.pending, entry];
    });
  }
}

export const prompts = new Prompts();
