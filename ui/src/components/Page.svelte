<!-- A form-like screen: a body that scrolls, above actions that stay put. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const { children, actions }: { children: Snippet; actions: Snippet } = $props();
</script>

<main><div>{@render children()}</div></main>
<footer><div class="row">{@render actions()}</div></footer>

<style>
  main {
    flex: 1;
    min-height: 0;
    overflow-y: auto;
  }

  div {
    max-width: 1180px;
    margin: 0 auto;
  }

  main div {
    display: flex;
    flex-direction: column;
    gap: 16px;
    height: 100%;
    padding: 22px 28px;
  }

  footer {
    border-top: 1px solid var(--line);
    background: var(--surface);
  }

  footer div {
    height: 62px;
    padding: 0 28px;
  }
</style>
