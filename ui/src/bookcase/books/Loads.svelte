<!-- How full each shelf of the selected bookcase is. -->
<script lang="ts">
  import type { BookcaseShelving } from '../../bridge/generated/bookcase';
  import { counted } from '../../shell/format';
  import type { Planner } from '../planner.svelte';
  import { length, weight } from '../units';

  const { planner, shelving }: { planner: Planner; shelving: BookcaseShelving } = $props();
  const { unit } = $derived(planner.style.selection);
  const { ratingLb, headroom } = $derived(planner.catalogue.measures);
  const stacks = $derived(shelving.stacks.filter(({ spot }) => spot.unit === unit).reverse());
</script>

<details>
  <summary>Shelf loads{planner.isRow ? ` of No. ${unit + 1}` : ''}</summary>
  <table>
    <thead class="hint">
      <tr>
        <th scope="col">Shelf</th>
        <th scope="col">Holds</th>
        <th scope="col">Of {weight(ratingLb)}</th>
        <th scope="col">Of {length(headroom)}</th>
      </tr>
    </thead>
    <tbody>
      {#each stacks as { spot, books, pounds, inches } (spot.shelf)}
        <tr>
          <th scope="row">{spot.shelf + 1}</th>
          <td>{counted(books.length, 'book')}</td>
          <td>
            {weight(pounds)}<progress aria-hidden="true" value={pounds} max={ratingLb}></progress>
          </td>
          <td>
            {length(inches)}<progress aria-hidden="true" value={inches} max={headroom}></progress>
          </td>
        </tr>
      {/each}
    </tbody>
  </table>
</details>

<style>
  table {
    width: 100%;
    font-size: var(--text-sm);
  }

  th,
  td {
    padding: 2px var(--space-2) 2px 0;
    font-weight: 450;
    text-align: left;
  }

  progress {
    display: block;
    height: 3px;
  }
</style>
