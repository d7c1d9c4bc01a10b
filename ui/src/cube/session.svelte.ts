import { createSubscriber } from 'svelte/reactivity';
import {
  linkCube,
  type CubeEvent,
  type CubeInput,
  type CubePrompt,
  type CubeTimerInput,
  type CubeView,
} from '../bridge/generated/cube';
import type { Problem } from '../bridge/generated/shell';
import { prompts } from '../shell/prompts.svelte';
import { toasts } from '../shell/toasts.svelte';
import { CubeScene } from './scene/view';
import { Hands } from './timer/hands.svelte';

const TICK_MS = 50;

/** The page's link to the room: it sends inputs, and passes on what comes back. */
export class Session {
  view = $state.raw<CubeView | null>(null);
  /** Turns still to be shown. */
  queued = $state(0);
  /** Goes up whenever the timer's log changes. */
  logRevision = $state(0);
  private refusal: Problem | null = null;

  readonly scene = new CubeScene({
    turn: (move) => this.turn(move),
    queued: (count) => (this.queued = count),
  });

  readonly hands = new Hands({
    timer: () => this.view?.timer,
    press: () => this.pressTimer(),
    release: () => this.time({ type: 'release' }),
    cancel: () => this.time({ type: 'cancel' }),
  });

  readonly link = linkCube(
    {
      snapshot: (view) => {
        this.scene.jump(view.state);
        this.view = view;
        this.logRevision++;
      },
      event: (event) => this.take(event),
      problem: toasts.problem,
    },
    (previous, next) => previous.type === 'seek' && next.type === 'seek',
  );

  private readonly tick = createSubscriber((update) => {
    const ticking = setInterval(update, TICK_MS);
    return () => clearInterval(ticking);
  });

  /** Rust's monotonic clock. It ticks only while something on the page reads it. */
  get now(): number {
    this.tick();
    return this.link.now();
  }

  get lesson() {
    return this.view?.guide?.type === 'lesson' ? this.view.guide : null;
  }

  get player() {
    return this.view?.guide?.type === 'player' ? this.view.guide : null;
  }

  /** The move to make next, while something is waiting for one. */
  get prompt(): CubePrompt | null {
    const guide = this.view?.guide;
    if (guide?.type === 'lesson') return guide.check ? null : (guide.step?.next ?? null);
    return !guide || (guide.type === 'player' && guide.playing) ? null : guide.next;
  }

  send(input: CubeInput): void {
    this.link.send(input);
  }

  turn(turn: string): void {
    this.send({ type: 'turn', turn });
  }

  time(input: CubeTimerInput): void {
    this.send({ type: 'timer', input });
  }

  /** Adds a typed time, and says whether Rust took it. */
  async type(time: string): Promise<boolean> {
    const before = this.refusal;
    if (before) toasts.withdraw(before.message);
    this.time({ type: 'typed', time });
    await this.link.sync();
    return this.refusal === before;
  }

  /** Moves along the guide. A lesson's words are only true from the front. */
  step(type: 'next' | 'back'): void {
    this.send({ type });
    if (this.lesson) this.scene.faceFront();
  }

  /** Space or Start, which scrambles the cube on screen if that is the one being timed. */
  pressTimer(): void {
    const timer = this.view?.timer;
    if (!timer?.options.onScreen || timer.phase.type !== 'idle')
      return this.time({ type: 'press' });
    this.leaveLesson(() => {
      this.time({ type: 'press' });
      this.scene.faceFront();
    });
  }

  /** Does something that ends any lesson, asking first if one is under way. */
  leaveLesson(action: () => void): void {
    if (!this.lesson?.step) return action();
    this.send({ type: 'pause' });
    const asking = prompts.ask({
      title: 'End the lesson?',
      message: this.lesson.inHand
        ? 'You lose your place in it, and may have to paint your cube in again.'
        : 'You lose your place in it.',
      accept: 'End lesson',
      decline: 'Keep it',
    });
    void asking.then((isAccepted) => isAccepted && action());
  }

  close(): void {
    this.link.close();
    this.scene.dispose();
  }

  private take(event: CubeEvent): void {
    switch (event.type) {
      case 'turned':
        return this.scene.play(event);
      case 'jumped':
        return this.scene.jump(event.state);
      case 'reframed':
        return this.scene.reframe();
      case 'logged':
        return void this.logRevision++;
      case 'refused':
        this.refusal = event;
        return toasts.say(event.message);
      case 'changed':
        this.view = event.view;
    }
  }
}
