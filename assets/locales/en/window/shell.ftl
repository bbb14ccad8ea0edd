### Around the screens: the menus, the top bar, notices and the sheet of shortcuts.

shell-drop-to-add = Drop to add or open
shell-drop-to-open = Drop to open

shell-log-title = The log
shell-log-about = This says what Tagalong did. It holds no document’s text, and is safe to send.
shell-log-empty = Nothing has been logged.
shell-log-folder = It is kept in { $folder }.
shell-log-copied = ✓ Copied
shell-log-copy = Copy

shell-dismiss = Dismiss
shell-lost =
    { $labels ->
        [one] { $cause } This computer has a backup with { $labels } label.
       *[other] { $cause } This computer has a backup with { $labels } labels.
    }
shell-other-copy = Another copy of this project has taken its file’s place, and lacks some work that was done here. That is kept in { $file }.
shell-merge-them = Merge them
shell-not-now = Not now
shell-end-check-title = End the final check?
shell-end-check-under-way = This change ends the check that is under way. Its labels are kept, but it gives no figure.
shell-end-check-complete = After this change, the check’s figure no longer describes the labels that you would export.
shell-end-check = End the check
shell-restore = Open a copy of the backup

shell-labelling = Labelling
shell-give-class = Give a class
shell-its-key = its key
shell-take-class-typed = Take the class typed
shell-finish-ticking = With several, finish
shell-give-none = With several, give none
shell-decide-later = Decide later
shell-scroll-document = Scroll the document
shell-in-list = In the list of documents
shell-select-another-row = Select another row
shell-select-run = Select a run of rows
shell-move-without-selecting = Move without selecting
shell-tick-row = Tick or untick a row
shell-select-all = Select all
shell-editing = Editing
shell-viewing = Viewing
shell-app = The app
shell-shortcuts = Shortcuts

shell-import = Import
shell-set-up = Set up
shell-tab-label = Label
shell-home = Home
shell-screens = Screens

shell-file = File
shell-edit = Edit
shell-view = View
shell-help = Help
shell-open = Open…
shell-add-documents = Add documents…
shell-add-labels = Add labels…
shell-label-another-file = Label another file…
shell-give-work = Give work to a colleague…
shell-take-colleagues-labels = Take a colleague’s labels…
shell-settings = Settings…
shell-close-project = Close project
shell-quit = Quit
shell-find-documents = Find documents
shell-write-note = Write a note
shell-classes = Classes…
shell-model-and-strategy = Model and strategy…
shell-history = History
shell-machines-guess = The machine’s guess
shell-aids = Context and highlights…
shell-larger-text = Larger text
shell-smaller-text = Smaller text
shell-show-log = Show the log
shell-open-recent = Open recent

shell-tab-documents = Documents
shell-tab-results = Results
shell-more = More
shell-tab-quality = Quality
shell-tab-coders = Coders
shell-tab-compare = Compare
shell-tab-export = Export

shell-undid = Undid: { $what }
shell-redid = Redid: { $what }
