<!-- The curve, large, with what to do next. -->
<script lang="ts">
  import type { ProjectView } from '../../api';
  import Advice from './Advice.svelte';
  import Curve from './Curve.svelte';
  import Figure from './Figure.svelte';
  import Target from './Target.svelte';

  const { project }: { project: ProjectView } = $props();
</script>

<section class="card">
  <div class="row">
    <div class="grow"><Figure quality={project.quality} /></div>
    <Target {project} />
  </div>
  <Advice {project} />
  <Curve {project} large />
</section>

<style>
  section {
    display: flex;
    flex-direction: column;
    gap: 4px;
    padding: 18px 22px 14px;
  }

  .row {
    align-items: start;
  }
</style>
