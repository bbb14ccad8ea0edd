<!-- One of a group of choices, as a card. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    group: string;
    title: string;
    aside?: string;
    checked: boolean;
    onchoose: () => void;
    children: Snippet;
  }

  const { group, title, aside, checked, onchoose, children }: Props = $props();
</script>

<label class={['card', { checked }]}>
  <input type="radio" name={group} {checked} onchange={onchoose} />
  <span class="grow">
    <span class="heading"><strong>{title}</strong><span class="small clip">{aside}</span></span>
    <span class="about muted">{@render children()}</span>
  </span>
</label>

<style>
  label {
    display: flex;
    gap: 11px;
    padding: 6px 13px;
    cursor: pointer;
  }

  .checked {
    border-color: var(--accent);
    box-shadow: 0 0 0 1px var(--accent);
  }

  input {
    margin-top: 2px;
  }

  .heading {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
    gap: 12px;
  }

  strong {
    flex: none;
  }

  .about {
    display: block;
    font-size: 13px;
  }
</style>
