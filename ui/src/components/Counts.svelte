<!-- A count for each class, with a bar to compare them by. -->
<script lang="ts">
  import { number } from '../i18n';
  import { tint } from './labels';
  import { shortName } from './shortNames';

  const { counts }: { counts: { name: string; colour: number; count: number }[] } = $props();
  const most = $derived(Math.max(1, ...counts.map(({ count }) => count)));
</script>

<ul>
  {#each counts as { name, colour, count } (name)}
    <li>
      <span class="clip" title={name}><bdi>{shortName(counts, name, 'line')}</bdi></span>
      <span class="track">
        <span style:width="{(100 * count) / most}%" style:background={tint(colour)}></span>
      </span>
      <span class="figures muted">{number(count)}</span>
    </li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    grid-template-columns: fit-content(55%) 1fr minmax(24px, auto);
    align-items: center;
    gap: 4px 12px;
    font-size: 13px;
  }

  li {
    display: contents;
  }

  .track span {
    display: block;
    height: 6px;
    border-radius: 3px;
    opacity: 0.8;
  }

  .figures {
    text-align: right;
  }
</style>
