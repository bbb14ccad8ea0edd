<!-- Typing the classes. There is always an empty line at the end for the next. -->
<script lang="ts">
  import { onMount, tick } from 'svelte';

  import { attempt } from '../../api';
  import type { ClassEntry } from '../../api';
  import { pastedClasses } from '../../components/codebook';
  import { t } from '../../i18n';
  import { named } from './entries';

  interface Props {
    /** These are in the file already, so they cannot be changed or taken away. */
    fixed: ClassEntry[];
    entries: ClassEntry[];
    /** The keys that the classes will get, if there are enough. */
    keys: string[];
    /** Takes a list or a table that was pasted. */
    onpasted: (entries: ClassEntry[]) => void;
  }

  let { fixed, entries = $bindable(), keys, onpasted }: Props = $props();
  let list: HTMLElement;

  const lines = $derived(
    Math.max(2 - fixed.length, entries.findLastIndex(({ name }) => name !== '') + 2),
  );
  const all = $derived([
    ...fixed,
    ...Array.from({ length: lines }, (_, line) => entries[line] ?? named('')),
  ]);
  const count = (some: ClassEntry[]): number =>
    some.filter(({ name }) => name.trim() !== '').length;
  const keyed = $derived(count(all) <= keys.length);

  onMount(() => {
    if (fixed.length === 0) void focus(0);
  });

  async function focus(line: number): Promise<void> {
    await tick();
    list.querySelectorAll('input')[fixed.length + line]?.focus();
  }

  function write(line: number, ...values: ClassEntry[]): void {
    entries = all.slice(fixed.length).toSpliced(line, 1, ...values);
  }

  function paste(event: ClipboardEvent): void {
    const pasted = pastedClasses(event);
    if (pasted) void attempt(async () => onpasted(await pasted)).then(() => focus(lines - 1));
  }
</script>

<ol class="stack" bind:this={list}>
  {#each all as entry, index (index)}
    {const name = $derived(entry.name)}
    {const line = $derived(index - fixed.length)}
    <li class="row">
      {#if keyed}
        <kbd class={{ unused: name.trim() === '' }}>
          {name.trim() === '' ? '+' : keys[count(all.slice(0, index))]}
        </kbd>
      {/if}
      <input
        type="text"
        dir="auto"
        aria-label={t('setup-class-number', { number: index + 1 })}
        placeholder={[t('setup-first-hint'), t('setup-second-hint')][index] ??
          t('setup-add-another')}
        value={name}
        readonly={line < 0}
        oninput={(event) => write(line, { ...entry, name: event.currentTarget.value })}
        title={entry.definition || undefined}
        onpaste={paste}
        onkeydown={(event) => event.key === 'Enter' && !event.isComposing && focus(line + 1)}
      />
      {#if entry.heading}<bdi class="small clip heading">{entry.heading}</bdi>{/if}
      <button
        class={['quiet muted', { hidden: line < 0 || name === '' }]}
        aria-label={t('setup-remove-class', { name })}
        tabindex="-1"
        onclick={() => write(line)}
      >
        ×
      </button>
    </li>
  {/each}
</ol>

<style>
  ol {
    gap: 7px;
    max-height: max(120px, 100vh - 420px);
    margin-bottom: 10px;
    overflow-y: auto;
  }

  li {
    gap: 8px;
  }

  input[readonly] {
    border-color: var(--line);
    background: var(--sunken);
  }

  .heading {
    flex: none;
    max-width: 25%;
  }

  .unused {
    border-style: dashed;
    background: none;
  }

  .hidden {
    visibility: hidden;
  }
</style>
