<!-- A theme that the machine has found: a name to change, its size, and typical texts. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  import type { ThemeView } from '../api';
  import { percent, t } from '../i18n';

  interface Props {
    theme: ThemeView;
    name: string;
    /** What can be done with it. */
    children: Snippet;
  }

  let { theme, name = $bindable(), children }: Props = $props();

  const FIRST = 3;
  let isOpen = $state(false);
</script>

<li class="theme" data-theme-share={theme.share}>
  <div class="row">
    <input type="text" dir="auto" aria-label={t('themes-name')} bind:value={name} />
    <span class="figures muted">{percent(theme.share, theme.share < 0.01 ? 1 : 0)}</span>
    <span class="grow"></span>
    {@render children()}
  </div>
  <ul class={['selectable', { open: isOpen }]}>
    {#each theme.examples.slice(0, isOpen ? undefined : FIRST) as text, place (place)}
      <li class={{ clip: !isOpen }} dir="auto">{text}</li>
    {/each}
  </ul>
  {#if theme.examples.length > FIRST}
    <button class="faint" aria-expanded={isOpen} onclick={() => (isOpen = !isOpen)}>
      {isOpen ? t('themes-fewer-texts') : t('themes-more-texts')}
    </button>
  {/if}
</li>

<style>
  .theme {
    padding: 10px 0 4px;
    border-top: 1px solid var(--line);
  }

  input {
    max-width: 320px;
    height: 30px;
    font-weight: 600;
  }

  ul {
    margin-top: 6px;
    font-size: 13px;
    overflow-wrap: anywhere;
  }

  ul,
  .faint {
    margin-left: 11px;
  }

  .open li + li {
    margin-top: 4px;
  }
</style>
