<!-- What the stopping test of a search says, and what it rests on. -->
<script lang="ts">
  import type { Search } from '../../api';
  import { atLeast, level, number } from '../../words';

  const { search, target }: { search: Search; target: number } = $props();
</script>

<section class="card panel">
  <h2>Stopping test</h2>
  <p class={['verdict', { met: search.stop }]}>
    {search.stop
      ? `✓ Passed for ${level(target)} recall`
      : `Not yet passed for ${level(target)} recall`}
  </p>
  <dl class="facts figures">
    <dt>Read</dt>
    <dd>{number(search.read)}</dd>
    <dt>Not screened</dt>
    <dd>{number(search.unread)}</dd>
    <dt>Found by the search</dt>
    <dd>{number(search.found - search.known)}</dd>
    {#if search.known > 0}
      <dt>Known beforehand</dt>
      <dd>{number(search.known)}</dd>
    {/if}
    <dt>Still unfound, at most</dt>
    <dd>{number(search.mostMissed ?? search.unread)}</dd>
    <dt>Recall, at least</dt>
    <dd>{search.recallAtLeast === null ? 'needs a find' : atLeast(search.recallAtLeast)}</dd>
  </dl>
  <p class="muted">
    The longer you read without a find, the fewer can be left. The last two figures hold with 95%
    confidence. They are cautious, most of all when there are few to find.
  </p>
  <p class="small">
    The hypergeometric test of Callaghan and Müller-Hansen (2020). Documents that you already knew
    are no part of it.
  </p>
</section>
