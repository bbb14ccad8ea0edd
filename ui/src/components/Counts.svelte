<!-- A count for each class, with a bar to compare them by. -->
<script lang="ts">
  import type { ClassId, ClassView } from '../api';
  import { number, t } from '../i18n';
  import { tint } from './labels';
  import { shortName } from './shortNames';

  interface Props {
    counts: (ClassView & { count: number })[];
    /** With this, each class has a button that finds more of it. */
    onfind?: ((id: ClassId) => void) | undefined;
  }

  const { counts, onfind }: Props = $props();
  const most = $derived(Math.max(1, ...counts.map(({ count }) => count)));
</script>

<ul class={{ finding: onfind }}>
  {#each counts as { id, name, colour, count } (name)}
    <li>
      <span class="clip" title={name}><bdi>{shortName(counts, name, 'line')}</bdi></span>
      <span class="track">
        <span style:width="{(100 * count) / most}%" style:background={tint(colour)}></span>
      </span>
      <span class="figures muted">{number(count)}</span>
      {#if onfind}
        <button class="link" title={t('classes-find-title', { name })} onclick={() => onfind(id)}>
          {t('classes-find-more')}
        </button>
      {/if}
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

  .finding {
    grid-template-columns: fit-content(45%) 1fr minmax(24px, auto) auto;
    column-gap: 10px;
  }

  button {
    font-size: 12px;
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
