// Opens Web Audio at the player's first input, and rests it while the page is hidden.
import programAddress from '#wasm/web_sound.wasm?url';
import workletAddress from './speaker.worklet?worker&url';

/** As in crates/sound. The browser converts it to the device's. */
const SAMPLE_RATE = 48_000;
/** A finger may start sound only as it lifts. */
const INPUTS = ['pointerdown', 'pointerup', 'touchend', 'keydown', 'gamepadconnected'];

async function attachSpeaker(context: AudioContext, cues: MessagePort): Promise<void> {
  const [program] = await Promise.all([
    fetch(programAddress).then((response) => response.arrayBuffer()),
    context.audioWorklet.addModule(workletAddress),
  ]);
  const options = { numberOfInputs: 0, outputChannelCount: [2], processorOptions: { program } };
  const speaker = new AudioWorkletNode(context, 'speaker', options);
  speaker.port.postMessage(cues, [cues]);
  speaker.connect(context.destination);
}

/** `report` is told whether sound can be made. Returns the way to end it. */
export function openAudio(cues: MessagePort, report: (works: boolean) => void): () => void {
  const listening = new AbortController();
  let context: AudioContext | undefined;
  let attaching: Promise<void> | undefined;

  async function start(): Promise<void> {
    context ??= new AudioContext({ sampleRate: SAMPLE_RATE });
    attaching ??= attachSpeaker(context, cues).then(() => report(true));
    await Promise.all([attaching, context.state !== 'running' && context.resume()]);
  }

  function wake(): void {
    start().catch(() => {
      attaching = undefined;
      report(false);
    });
  }

  const how = { capture: true, signal: listening.signal };
  for (const type of INPUTS) addEventListener(type, wake, how);
  const follow = (): void => void (document.hidden ? context?.suspend() : context && wake());
  addEventListener('visibilitychange', follow, how);
  return () => {
    listening.abort();
    void context?.close();
  };
}
