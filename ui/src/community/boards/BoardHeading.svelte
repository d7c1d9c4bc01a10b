<!-- Which standings these are, the way to their neighbours, and the way to play them. -->
<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import Play from '@lucide/svelte/icons/play';
  import { onMount } from 'svelte';
  import type { Day } from '../../bridge/generated/cohesion';
  import type { BoardInfo, BoardQuery } from '../../bridge/generated/community';
  import { launch } from '../../cohesion/launch';
  import Button from '../../shell/Button.svelte';
  import { counted } from '../../shell/format';
  import CopyLink from '../CopyLink.svelte';
  import Hero from '../Hero.svelte';
  import { showScenario, takeOnward, turnStandings } from '../places';
  import { boardName, gameOn } from './board';
  import { formatDay } from '../../cohesion/dates';

  const LEVELS = Array.from({ length: 20 }, (_, index) => index + 1);

  interface Props {
    board: BoardInfo;
    query: BoardQuery;
    day?: Day;
    /** These are this device's own results, which no link leads to. */
    isLocal: boolean;
  }

  const { board, query, day, isLocal }: Props = $props();
  const settings = $derived(Object.entries(query).map(([name, value]) => [name, String(value)]));
  const { k, occupied, scenario } = $derived(board);
  const { daily, level = 1 } = $derived(query);
  const cells = $derived(
    occupied.length > 0
      ? `${counted(occupied.length, 'cell')} filled`
      : counted(20 * k * k, 'cell'),
  );

  const play = (): void =>
    void launch(daily ? { type: 'daily', date: daily } : gameOn(board, level));

  onMount(() => void (takeOnward() && play()));
</script>

<Hero title={daily ? 'Daily challenge' : boardName(board)} setup={board} isCompact>
  <p class="hint">{day ? formatDay(day, 'numeric') : `k = ${k} · ${cells}`}</p>
  {#snippet actions()}
    <Button
      label="Play"
      icon={Play}
      look="primary"
      disabled={day && !day.hasOpened}
      onclick={play}
    />
    {#if daily}
      <Button
        label="Day before"
        icon={ChevronLeft}
        iconOnly
        onclick={() => day?.before && turnStandings({ daily: day.before })}
      />
      <Button
        label="Day after"
        icon={ChevronRight}
        iconOnly
        disabled={!day?.after}
        onclick={() => day?.after && turnStandings({ daily: day.after })}
      />
    {:else}
      <select
        class="input"
        aria-label="Starting level"
        value={level}
        onchange={(event) => turnStandings({ ...query, level: Number(event.currentTarget.value) })}
      >
        {#each LEVELS as option (option)}<option value={option}>Level {option}</option>{/each}
      </select>
    {/if}
    {#if scenario}<Button label="Scenario" onclick={() => showScenario(scenario.uri)} />{/if}
    {#if !isLocal}<CopyLink link="leaderboards?{new URLSearchParams(settings)}" iconOnly />{/if}
  {/snippet}
</Hero>

<style>
  select {
    width: auto;
  }
</style>
