<!-- Saves the report, or the curve as a picture. -->
<script lang="ts">
  import { ask, pickDestination } from '../../api';
  import type { ProjectView, Request } from '../../api';
  import { app } from '../../state.svelte';
  import { besideProject, fileName } from '../../words';

  const { project }: { project: ProjectView } = $props();

  /** Sharp enough for print. */
  const PNG_SCALE = 3;
  let saved = $state<string | null>(null);

  async function save(
    what: string,
    extension: string,
    request: (path: string) => Request | Promise<Request>,
  ): Promise<void> {
    const suggested = besideProject(project.path, `${what}.${extension}`);
    const kind = { name: extension.toUpperCase(), extension };
    const chosen = await pickDestination(`Save the ${what} as`, suggested, kind);
    if (!chosen) return;
    const done = await app.attempt(async () => ask(await request(chosen), 'done'));
    saved = done ? chosen : null;
  }

  async function png(): Promise<number[]> {
    const { svg } = await ask({ type: 'chart', frame: null }, 'chart');
    const image = new Image();
    image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
    await image.decode();
    const canvas = document.createElement('canvas');
    [canvas.width, canvas.height] = [PNG_SCALE * image.width, PNG_SCALE * image.height];
    canvas.getContext('2d')?.drawImage(image, 0, 0, canvas.width, canvas.height);
    const blob = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
    if (!blob) throw new Error('The picture could not be drawn. Save it as SVG instead.');
    return [...new Uint8Array(await blob.arrayBuffer())];
  }
</script>

<div class="row grow">
  <p class="grow clip" role="status" title={saved}>
    {#if saved}✓ Saved <bdi>{fileName(saved)}</bdi>{/if}
  </p>
  <span class="small">Curve as</span>
  <button
    class="link"
    onclick={() => save('curve', 'svg', (path) => ({ type: 'saveChart', path, png: null }))}
  >
    SVG
  </button>
  <button
    class="link"
    onclick={() =>
      save('curve', 'png', async (path) => ({ type: 'saveChart', path, png: await png() }))}
  >
    PNG
  </button>
  <button
    class="report"
    onclick={() => save('report', 'html', (path) => ({ type: 'saveReport', path }))}
  >
    Save report…
  </button>
</div>

<style>
  p {
    color: var(--accent);
    font-size: 13px;
    text-align: right;
  }

  .report {
    margin-left: 8px;
  }
</style>
