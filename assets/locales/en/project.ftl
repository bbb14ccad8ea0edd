### The project file.

project-not-found = There is no project at { $path }. It may have been moved or renamed.
not-a-project = { $path } is not a Tagalong project.
project-is-newer = { $path } was saved by a newer Tagalong. Update the app to open it.
project-gone = { $path } has been moved, deleted or written over since it was opened, so nothing more can be saved to it.
project-replaced = { $path } has been replaced by another copy of the project since it was opened.
overtaken = Another program changed the project at the same moment. Try again.
project-name-too-long = The name of { $path } is too long for labels to be saved under it. Give it a shorter name, or a folder nearer the top.
project-exists = { $path } already exists. Choose another name for the new project.
project-not-created = Could not create { $path }: { $reason }. Choose another name or folder.
index-failed = Could not search. The disk that holds temporary files may be full.

## A failed save, and its reasons

project-not-saved = Could not save to { $path }: { $reason }. Everything saved before is still there.
project-read-only = it or its folder is read-only
project-disk-fault = the disk is full or has a fault

## Damage, and its kinds

project-damaged = The project { $path } is damaged ({ $reason }).
unreadable = a part of it cannot be read
holds-code = it holds triggers or views
lacks-setting = it has no { $key }
lacks-cells = a row or a cell is missing
lacks-rows = some of its rows are missing
lacks-frozen-round = a final check has lost its predictions
classes-out-of-order = its classes are not in order
documents-out-of-order = its documents are not in order
log-names-stray-row = its log names a row that it lacks
