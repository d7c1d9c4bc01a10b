<script lang="ts">
  import Eye from '@lucide/svelte/icons/eye';
  import { getRun } from '../bridge/community';
  import { launch } from '../cohesion/launch';
  import { watch } from '../cohesion/viewer/watch';
  import Button from '../shell/Button.svelte';
  import { counted, formatDuration, formatMoment } from '../shell/format';
  import { navigation } from '../shell/navigation.svelte';
  import Author from './Author.svelte';
  import { boardName, gameOn, REPLAYED } from './boards/board';
  import Hero from './Hero.svelte';
  import Paged from './Paged.svelte';
  import { Pager } from './pager.svelte';
  import { showStandings } from './places';
  import { unpublishAction } from './publishing/actions';
  import { publishing } from './publishing/publishing.svelte';

  const id = $derived(navigation.params.id ?? '');
  const pager = $derived(new Pager(() => getRun(id)));
  const own = $derived(publishing.all.find(({ work }) => work.kind === 'run' && work.id === id));
</script>

<div class="page">
  <Paged {pager}>
    {#snippet children([run, json])}
      {const { board, level, seed } = $derived(run)}
      {const title = $derived(counted(run.score, 'point'))}
      <Hero {title} setup={board}>
        <p>by <Author {run} /></p>
        <p class="hint selectable">
          {counted(run.faces, 'face')} and {counted(run.pieces, 'piece')} in {formatDuration(
            run.ms,
          )}<br />
          <bdi>{boardName(board)}</bdi> · k = {run.k} · from level {level} · seed {seed}<br />
          {formatMoment(run.created)}
        </p>
        <div class="row">
          <Button
            label="Watch"
            icon={Eye}
            look="primary"
            onclick={() => watch({ type: 'file', title: run.name, json })}
          />
          <Button label="Play this setup" onclick={() => launch(gameOn(board, level))} />
          <Button label="Same deal" onclick={() => launch(gameOn(board, level, seed))} />
          <Button label="Standings" onclick={() => showStandings({ setup: board.id, level })} />
          {#if own}<Button
              label="Unpublish"
              look="danger"
              onclick={unpublishAction(own).run}
            />{/if}
        </div>
      </Hero>
      <p class="hint">{REPLAYED}</p>
    {/snippet}
  </Paged>
</div>
