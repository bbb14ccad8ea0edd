<!-- A text, with the words that start in these ways marked. -->
<script lang="ts">
  const { text, words }: { text: string; words: string[] } = $props();

  /** The odd places hold the matches. Scripts without spaces have no start of a word to look for. */
  const pieces = $derived.by(() => {
    const starts = words.map((word) => word.trim()).filter((word) => word !== '');
    if (starts.length === 0) return [text];
    const literal = (word: string): string => word.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&');
    const any = starts
      .toSorted((a, b) => b.length - a.length)
      .map(literal)
      .join('|');
    const letter = String.raw`[\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Greek}]`;
    return text.split(new RegExp(`((?:(?<!${letter})|(?!${letter}))(?:${any})${letter}*)`, 'iu'));
  });
</script>

{#each pieces as piece, place (place)}{#if place % 2}<mark>{piece}</mark>{:else}{piece}{/if}{/each}

<style>
  mark {
    border-bottom: 2px solid var(--warn);
    border-radius: 2px 2px 0 0;
    background: var(--warn-soft);
    color: inherit;
  }
</style>
