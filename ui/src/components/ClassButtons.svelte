<!-- A button for each class, with its key and its definition. -->
<script lang="ts">
  import { t } from '../i18n';
  import { breakable, described, tint } from './labels';
  import type { ClassOffer } from './labels';
  import { shortName } from './shortNames';

  const { classes, multiLabel, ticked, disabled, compact, onpick }: ClassOffer = $props();
  const columns = $derived(compact || [2, 4].includes(classes.length) ? 2 : 3);
</script>

<div
  class={{ compact }}
  role="group"
  aria-label={t('common-classes')}
  style:grid-template-columns="repeat({columns}, minmax(0, 1fr))"
>
  {#each classes as one (one.id)}
    {const { id, name, key, colour, definition } = $derived(one)}
    {const isTicked = $derived(ticked.includes(id))}
    <button
      class={{ ticked: isTicked }}
      data-class={id}
      {disabled}
      title={described(one)}
      aria-keyshortcuts={key}
      aria-pressed={multiLabel ? isTicked : undefined}
      style:--class={tint(colour)}
      onclick={() => onpick(id)}
    >
      <kbd>{key}</kbd>
      <span class="grow">
        <bdi class="two-lines name">
          {breakable(shortName(classes, name, compact ? 'line' : 'lines'))}
        </bdi>
        {#if definition && !compact}<bdi class="two-lines small">{definition}</bdi>{/if}
      </span>
      {#if multiLabel || isTicked}<span class="tick" aria-hidden="true">
          {isTicked ? '✓' : ''}
        </span>{/if}
    </button>
  {/each}
</div>

<style>
  div {
    display: grid;
    flex: none;
    gap: 8px;
    max-height: 44vh;
    overflow-y: auto;
  }

  button {
    gap: 12px;
    min-height: 48px;
    padding-block: 6px;
    border-radius: var(--radius);
    font-size: 15px;
    outline-offset: -2px;
  }

  button:hover:enabled,
  .ticked {
    border-color: var(--accent);
    background: var(--accent-soft);
  }

  kbd {
    min-width: 26px;
    border-color: transparent;
    background: color-mix(in srgb, var(--class) 26%, var(--surface));
    color: var(--text);
    font-size: 13px;
    line-height: 24px;
    text-transform: uppercase;
  }

  div:not(.compact) .name {
    -webkit-line-clamp: 3;
    line-clamp: 3;
  }

  .small {
    margin-top: 2px;
    -webkit-line-clamp: 4;
    line-clamp: 4;
    font-weight: 400;
  }

  .tick {
    width: 12px;
    color: var(--accent);
  }

  .compact {
    gap: 5px;
    max-height: 30vh;
  }

  .compact button {
    gap: 7px;
    min-height: 36px;
    padding: 2px 8px 2px 5px;
    font-size: 13px;
  }
</style>
