### The Settings dialog.

settings-working = Working…
settings-copy-title = Choose where to put the copy
settings-copied = ✓ Copied into { $folder }
settings-added = ✓ Added
settings-settings = Settings
settings-theme = Theme
settings-as-system = As the system
settings-light = Light
settings-dark = Dark
settings-run-models-on = Run models on
settings-processor = The processor
settings-gpu = Graphics card ({ $name })
settings-no-gpu = Graphics card (none that this build can use)
settings-models = Models
settings-models-about = If your network blocks the download, copy a model on another computer and add it here. They are kept in { $folder }, which other programs may share.
settings-model-state =
    { $state ->
        [absent] Not here
        [incomplete] Incomplete, { $size }
        [bundled] Came with Tagalong
       *[downloaded] { $size }
    }
settings-add-named = Add from a folder: { $name }
settings-add-from-folder = Add from a folder…
settings-copy-named = Copy { $name }
settings-copy = Copy…
settings-remove-named = Remove { $name }
settings-remove-title = Remove { $name }?
settings-remove-about = This frees { $size }. Any project or other program that uses the model will have to download it again.
settings-removed = ✓ Removed { $name }
settings-remove = Remove
settings-cache = What models have read
settings-clear-title = Clear what models have read?
settings-clear-about = No label is lost, but each project’s texts must be read again, which takes as long as it did the first time.
settings-cleared = ✓ Cleared
settings-clear = Clear
settings-cache-about = Clearing this loses no label, but each project’s texts must be read again. It is kept in { $folder }.
settings-version = Tagalong { $version }
