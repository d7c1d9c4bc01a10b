<!-- An algorithm for someone who knows no notation: each move drawn on the cube's front, and in words. -->
<script lang="ts">
  import type { CubePrompt, CubeTurn } from '../../bridge/generated/cube';
  import { printed } from '../faces';

  const { moves, made }: { moves: CubePrompt[]; made: number } = $props();

  /** Degrees from an arrow that points right, for a clockwise turn. */
  const HEADINGS = { U: 180, R: 270, D: 0, L: 90 };

  function arrows({ face, layers, quarters }: CubeTurn): { d: string; transform: string }[] {
    const isHalf = Math.abs(quarters) === 2;
    if (face === 'F' || face === 'B') {
      const way = Math.sign(quarters) * (face === 'F' ? 1 : -1);
      const d = `M-.95 .5A1 1 0 1 1 .85 .5m-.2-.55l.2 .55l.5-.3${isHalf ? 'M.4-.5l.5 .2l.2-.5' : ''}`;
      return [{ d, transform: `scale(${way} 1)` }];
    }
    return layers.map((layer) => ({
      d: `M-1.2 ${layer}h2.4m-.4-.35l.4 .35l-.4 .35${isHalf ? 'm-.55-.7l.4 .35l-.4 .35' : ''}`,
      transform: `rotate(${HEADINGS[face]}) scale(${Math.sign(quarters)} 1)`,
    }));
  }
</script>

<ol aria-label="Moves">
  {#each moves as { turn, words }, i (i)}
    <li class={[i < made && 'made']} aria-current={i === made ? 'step' : undefined} title={words}>
      <svg class="fitted" viewBox="-1.6 -1.6 3.2 3.2" aria-hidden="true">
        <path class="front" d="M-1.5-1.5h3v3h-3zM-.5-1.5v3m1 0v-3M-1.5-.5h3m0 1h-3" />
        {#each arrows(turn) as arrow (arrow.d)}
          <path {...arrow} class={['arrow', turn.face === 'B' && 'behind']} />
        {/each}
      </svg>
      <b>{printed(turn.name)}</b>
      <span>{words}</span>
    </li>
  {/each}
</ol>

<style>
  li {
    display: grid;
    grid-template-columns: 26px 1.6em 1fr;
    gap: var(--space-2);
    align-items: center;
    padding: 3px var(--space-1);
    border-radius: 8px;
  }

  span {
    font-size: var(--text-sm);
    line-height: 1.15;
  }

  path {
    fill: none;
    stroke: currentColor;
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  .front {
    opacity: 0.3;
    stroke-width: 0.09;
  }

  .arrow {
    stroke-width: 0.26;
  }

  .behind {
    opacity: 0.5;
  }

  .made {
    color: var(--ink-soft);
  }

  [aria-current] {
    background: var(--accent-wash);
    color: var(--accent);
  }

  @media (max-width: 700px), (max-height: 500px) {
    ol {
      display: grid;
      grid-template-columns: repeat(8, 1fr);
    }

    li {
      grid-template-columns: 1fr;
      gap: 0;
      padding: 3px 3px 0;
      text-align: center;
    }

    span {
      display: none;
    }
  }
</style>
