<!-- Erasing the selected rows for good, after asking. -->
<script lang="ts">
  import { Action, ask } from '../../api';
  import type { RowSelection } from '../../api';
  import { t } from '../../i18n';
  import { confirm } from '../../state/confirm.svelte';
  import { notices } from '../../state/notices.svelte';
  import { openProject } from '../../state/project.svelte';
  import { keepTyping } from '../../state/typing';
  import { size } from './selection';

  const { selection }: { selection: RowSelection } = $props();
  const erasing = new Action();

  async function erase(chosen: RowSelection): Promise<void> {
    const { rows, copies } = await ask({ type: 'erasure', selection: chosen });
    const asked = {
      title: t('privacy-erase-title', { rows }),
      message: t('privacy-erase-about', { copies }),
      yes: t('privacy-erase-for-good'),
    };
    if (!(await keepTyping()) || !(await confirm(asked))) return;
    openProject.refresh(await openProject.send({ type: 'erase', selection: chosen }));
    notices.say(t('privacy-erased', { rows }));
  }
</script>

<button class="faint" disabled={erasing.busy} onclick={() => erasing.run(() => erase(selection))}>
  {t('privacy-erase', { rows: size(selection.stretches) })}
</button>

<style>
  button {
    align-self: end;
    margin-block: -4px -8px;
  }
</style>
