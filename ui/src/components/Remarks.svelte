<!-- Colleagues' notes on a row. -->
<script lang="ts">
  const { remarks }: { remarks: string[] } = $props();
</script>

{#each remarks as remark (remark)}
  <p class="small two-lines selectable" dir="auto" title={remark}>{remark}</p>
{/each}
