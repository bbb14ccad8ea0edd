<!-- Typing the classes. There is always an empty line at the end for the next. -->
<script lang="ts">
  import { onMount, tick } from 'svelte';

  import { t } from '../../i18n';

  interface Props {
    /** These are in the file already, so they cannot be changed or taken away. */
    fixed: string[];
    names: string[];
    /** The keys that the classes will get, if there are enough. */
    keys: string[];
  }

  let { fixed, names = $bindable(), keys }: Props = $props();
  let list: HTMLElement;

  const lines = $derived(
    Math.max(2 - fixed.length, names.findLastIndex((name) => name !== '') + 2),
  );
  const all = $derived([
    ...fixed,
    ...Array.from({ length: lines }, (_, line) => names[line] ?? ''),
  ]);
  const named = (some: string[]): number => some.filter((name) => name.trim() !== '').length;
  const keyed = $derived(named(all) <= keys.length);

  onMount(() => {
    if (fixed.length === 0) void focus(0);
  });

  async function focus(line: number): Promise<void> {
    await tick();
    list.querySelectorAll('input')[fixed.length + line]?.focus();
  }

  function write(line: number, ...values: string[]): void {
    names = all.slice(fixed.length).toSpliced(line, 1, ...values);
  }

  /** A list copied from a spreadsheet or a code book becomes a class a line. */
  function paste(event: ClipboardEvent, line: number): void {
    const text = event.clipboardData?.getData('text/plain') ?? '';
    const pasted = text.split(/[\r\n\t]+/).filter((name) => name.trim() !== '');
    if (pasted.length < 2) return;
    event.preventDefault();
    write(line, ...(names[line] ? [names[line]] : []), ...pasted);
    void focus(lines - 1);
  }
</script>

<ol class="stack" bind:this={list}>
  {#each all as name, index (index)}
    {const line = $derived(index - fixed.length)}
    <li class="row">
      {#if keyed}
        <kbd class={{ unused: name.trim() === '' }}>
          {name.trim() === '' ? '+' : keys[named(all.slice(0, index))]}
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
        oninput={(event) => write(line, event.currentTarget.value)}
        onpaste={(event) => line >= 0 && paste(event, line)}
        onkeydown={(event) => event.key === 'Enter' && !event.isComposing && focus(line + 1)}
      />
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

  .unused {
    border-style: dashed;
    background: none;
  }

  .hidden {
    visibility: hidden;
  }
</style>
