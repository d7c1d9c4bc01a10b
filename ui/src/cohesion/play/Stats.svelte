<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import type { Standing } from '../../bridge/generated/cohesion';
  import { formatNumber } from '../../shell/format';

  const { standing, isPractice }: { standing: Standing; isPractice?: boolean } = $props();
  const { score, level, startingLevel, levelProgress, strikes } = $derived(standing);
  const [cleared, needed] = $derived(levelProgress);
</script>

<dl class={['stats', { crowded: score >= 1e6 }]} aria-label="Stats">
  <div>
    <dt class="caption">{standing.assisted && !isPractice ? 'Assisted score' : 'Score'}</dt>
    <dd class="score">{formatNumber(score)}</dd>
  </div>
  <div class="level">
    <dt class="caption">Level</dt>
    <dd>
      {#key level}
        <span class={['number', { reached: level > startingLevel }]}>{level}</span>
      {/key}
      <span class="badge" title="Points are multiplied by the level">×{level}</span>
      <span class="pips" role="img" aria-label="{cleared} of {needed} faces to the next level">
        {#each { length: needed }, index}<i class={{ on: index < cleared }}></i>{/each}
      </span>
    </dd>
  </div>
  <div class="strikes">
    <dt class="caption">{isPractice ? 'No clock' : 'Strikes'}</dt>
    <dd>
      {#if isPractice}<span class="badge">Practice</span>{:else}
        <span class="pips" role="img" aria-label="{strikes} of 3 strikes">
          {#each { length: 3 }, index}
            <b class={{ on: index < strikes }}>
              {#if index < strikes}<X size={14} strokeWidth={3.5} />{/if}
            </b>
          {/each}
        </span>
      {/if}
    </dd>
  </div>
</dl>

<style>
  .stats {
    display: grid;
    grid-template-columns: 1fr auto 1fr;
    gap: var(--space-2);
    padding: var(--space-2) var(--space-5);
  }

  dt {
    white-space: nowrap;
  }

  dd {
    display: flex;
    gap: var(--space-2);
    align-items: center;
    height: 1.25em;
    font-size: var(--text-xl);
    font-weight: 750;
  }

  .strikes {
    justify-self: end;
    text-align: right;
  }

  .pips {
    display: flex;
    gap: 3px;
  }

  i {
    width: 16px;
    height: 14px;
    background: var(--line-strong);
    opacity: 0.4;
    clip-path: polygon(50% 0, 100% 100%, 0 100%);
  }

  i:nth-child(even) {
    margin: 0 -8px;
    scale: 1 -1;
  }

  i.on {
    background: var(--accent);
    opacity: 1;
  }

  b {
    display: grid;
    place-content: center;
    width: 20px;
    height: 20px;
    border: 1.5px solid var(--line-strong);
    border-radius: 50%;
    color: var(--ground);
  }

  b.on {
    border-color: var(--bad);
    background: var(--bad);
    animation: pop 400ms;
  }

  .reached {
    animation: pop 900ms;
  }

  @keyframes pop {
    25% {
      color: var(--good);
      transform: scale(1.7);
    }
  }

  @container table (max-width: 520px) or (max-height: 420px) {
    .stats {
      padding: 2px var(--space-2) var(--space-1);
    }

    dt {
      font-size: 0.625rem;
      line-height: 1.2;
    }

    dd {
      font-size: 1.125rem;
    }

    .crowded dd {
      gap: var(--space-1);
      height: 22px;
      font-size: var(--text-xs);
    }
  }
</style>
