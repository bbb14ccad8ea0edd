### Personal data: masking, erasing and deleting.

privacy-mask = Mask e-mail addresses, phone numbers and names
privacy-names = The names to mask, with commas between them
privacy-mask-about = This holds for all that leaves the project. Read the result: a name that is not listed stays.

privacy-erase =
    { $rows ->
        [one] Erase this row…
       *[other] Erase these rows…
    }
privacy-erase-title =
    { $rows ->
        [one] Erase this row for good?
       *[other] Erase { $rows } rows for good?
    }
privacy-erase-about =
    This cannot be undone. The cells, labels and notes go from the project, its backups and the cache. Your own files, exports and colleagues’ copies stay as they are. { $copies ->
        [0] {""}
        [one] One other row has the same text, and keeps it.
       *[other] { $copies } other rows have the same text, and keep it.
    }
privacy-erase-for-good = Erase for good
privacy-erased =
    { $rows ->
        [one] Erased 1 row.
       *[other] Erased { $rows } rows.
    }

privacy-delete-project = Delete this project…
privacy-delete-title = Delete “{ $name }” for good?
privacy-delete-about = Its labels and its backups go with it, and this cannot be undone. The files that it was made from, and your exports, stay.
privacy-delete = Delete for good
privacy-deleted = Deleted “{ $name }” and its backups.

privacy-strays = Backups of projects that are gone
privacy-strays-about = These projects were moved, renamed or deleted outside Tagalong. Their backups still hold their texts.
privacy-unknown-project = A project last opened in an earlier version
privacy-stray-labels =
    { $labels ->
        [one] { $labels } label
       *[other] { $labels } labels
    }
privacy-restore = Restore
privacy-delete-backups = Delete
privacy-delete-backups-title = Delete the backups of “{ $name }”?
privacy-delete-backups-about = If the project is not somewhere else, its labels are then lost for good.
