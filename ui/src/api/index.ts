// The page's only door to the app and to the system. Nothing else imports Tauri.
export * from './action.svelte';
export * from './failure.svelte';
export * from './menu';
export * from './query.svelte';
export * from './requests';
export * from './system';
export type * from './types';
