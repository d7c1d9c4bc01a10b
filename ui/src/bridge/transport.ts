// How Rust is reached: through Tauri, or in a worker. The build chooses one as `#transport`.
import { transport } from '#transport';
import type { FileId, FileKind, Notice, Problem, Startup } from './generated/shell';

/** Each of its promises rejects only with a `Problem`. */
export interface Transport {
  /**
   * Fails, as a `library` problem, if another Turnery has the library. `stop` is called if Rust
   * goes away later, with the same kinds of problem.
   */
  connect(hear: (notice: Notice) => void, stop: (why: Problem) => void): Promise<Startup>;
  /** Only the generated client calls this, with the table's names and types. */
  request<Reply>(name: string, args: object): Promise<Reply>;
  /** Asks for a file to read. Null if the player cancels. */
  openFile(kind: FileKind): Promise<FileId | null>;
  /** Saves a file that a request has made. False if the player cancels. */
  saveFile(file: FileId): Promise<boolean>;
  /** Has the other Turnery let go of the library, where one can be asked to. */
  takeOver?(): Promise<void>;
}

export const { connect, request, openFile, saveFile, takeOver } = transport;

export const IS_BROWSER: boolean = import.meta.env.IS_BROWSER;
