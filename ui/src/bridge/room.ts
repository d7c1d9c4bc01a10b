import { asProblem, call, hear } from './call';
import { InputQueue, type RoomListener, type Supersedes } from './queue';

export interface RoomLink<Input> extends Pick<
  InputQueue<Input, unknown, unknown>,
  'send' | 'sync' | 'now'
> {
  /** Inputs already sent are still delivered, but the listener hears no more. */
  close(): void;
}

/** Links a view to the room whose command is `<name>_send` and whose news is the event `<name>`. */
export function linkRoom<Input, Snapshot, Event>(
  name: string,
  listener: RoomListener<Snapshot, Event>,
  supersedes?: Supersedes<Input>,
): RoomLink<Input> {
  let open: typeof listener | null = listener;
  const queue = new InputQueue<Input, Snapshot, Event>(
    (batch) => call(`${name}_send`, { batch }),
    {
      snapshot: (snapshot) => open?.snapshot(snapshot),
      event: (event) => open?.event(event),
      problem: (problem) => open?.problem(asProblem(problem)),
    },
    supersedes,
  );
  const catchUp = (): void => void (open && queue.sync());
  const listening = hear(name, catchUp);
  catchUp();
  // News from before the listener was in place would otherwise be missed.
  void listening.then(catchUp);
  return {
    send: (input) => queue.send(input),
    sync: () => queue.sync(),
    now: () => queue.now(),
    close: () => {
      open = null;
      void listening.then((stop) => stop());
    },
  };
}
