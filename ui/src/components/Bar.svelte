<!-- A progress bar. -->
<script lang="ts">
  const { share, label }: { share: number; label: string } = $props();
</script>

<div role="progressbar" aria-label={label} aria-valuenow={Math.round(100 * share)}>
  <span style:width="{100 * share}%"></span>
</div>

<style>
  div {
    height: 6px;
    overflow: hidden;
    border-radius: 3px;
    background: var(--sunken);
  }

  span {
    display: block;
    height: 100%;
    border-radius: 3px;
    background: var(--accent);
  }
</style>
