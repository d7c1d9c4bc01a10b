import { onNotice } from './notices';
import { InputQueue, type RoomListener, type Supersedes } from './queue';
import { request } from './transport';
import { Turns } from './turns';

export interface RoomLink<Input> extends Pick<
  InputQueue<Input, unknown, unknown>,
  'send' | 'sync' | 'now'
> {
  /** Inputs already sent are still delivered, but the listener hears no more. */
  close(): void;
}

/** The way to one room. Its views' inputs and its requests all take turns here. */
export class Lane {
  private readonly turns = new Turns();

  inTurn<Reply>(name: string, args: object): Promise<Reply> {
    return this.turns.take(() => request(name, args));
  }

  alongside<Reply>(name: string, args: object): Promise<Reply> {
    return this.turns.after(() => request(name, args));
  }

  link<Input, Snapshot, Event>(name: string) {
    return (
      listener: RoomListener<Snapshot, Event>,
      supersedes?: Supersedes<Input>,
    ): RoomLink<Input> => {
      let open: typeof listener | null = listener;
      const queue = new InputQueue<Input, Snapshot, Event>(
        this.turns,
        (batch) => request(name, batch),
        {
          snapshot: (snapshot) => open?.snapshot(snapshot),
          event: (event) => open?.event(event),
          problem: (problem) => open?.problem(problem),
        },
        supersedes,
      );
      const stop = onNotice('news', (room) => void (room === name && queue.sync()));
      void queue.sync();
      return {
        send: (input) => queue.send(input),
        sync: () => queue.sync(),
        now: () => queue.now(),
        close: () => {
          open = null;
          stop();
        },
      };
    };
  }
}
