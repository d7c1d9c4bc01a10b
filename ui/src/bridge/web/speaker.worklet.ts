// The audio thread. It runs crates/web-sound, and hears its cues straight from Rust's worker.

declare const AudioWorkletProcessor: new () => { port: MessagePort };
declare function registerProcessor(name: string, processor: unknown): void;

interface Sound {
  memory: WebAssembly.Memory;
  room_for_cue(length: number): number;
  follow_cue(): void;
  render(count: number): number;
}

class Speaker extends AudioWorkletProcessor {
  private readonly sound: Sound;

  constructor({ processorOptions }: { processorOptions: { program: ArrayBuffer } }) {
    super();
    const { exports } = new WebAssembly.Instance(new WebAssembly.Module(processorOptions.program));
    this.sound = exports as unknown as Sound;
    this.port.onmessage = ({ data: cues }: MessageEvent<MessagePort>) => {
      cues.onmessage = ({ data }: MessageEvent<Uint8Array>) => this.follow(data);
    };
  }

  process(_: unknown, [[left, right]]: [[Float32Array, Float32Array]]): boolean {
    const address = this.sound.render(2 * left.length);
    const samples = new Float32Array(this.sound.memory.buffer, address, 2 * left.length);
    for (let frame = 0; frame < left.length; frame++) {
      left[frame] = samples[2 * frame] ?? 0;
      right[frame] = samples[2 * frame + 1] ?? 0;
    }
    return true;
  }

  private follow(cue: Uint8Array): void {
    const address = this.sound.room_for_cue(cue.length);
    new Uint8Array(this.sound.memory.buffer).set(cue, address);
    this.sound.follow_cue();
  }
}

registerProcessor('speaker', Speaker);
