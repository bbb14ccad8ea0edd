### Opening a file, and choosing its columns.

import-labels = Labels you already have
import-labels-about = It learns from these, and asks about the rest.
import-right-answers = Right answers
import-right-answers-about = To practise against. It never learns from these.
import-continue = Continue
import-add-rows =
    { $rows ->
        [one] Add { $rows } row
       *[other] Add { $rows } rows
    }
import-add-labels = Add the labels
import-label-and-save = Label and save…
import-needs-text = Tick at least one column.
import-needs-labels = Choose the column of labels.
import-labelled-name = { $file } labelled
import-save-title = Save the labelled file as
import-applied =
    { $rows ->
        [one] Saved { $rows } row to { $file }. This project’s estimate does not cover them.
       *[other] Saved { $rows } rows to { $file }. This project’s estimate does not cover them.
    }
import-title = Which column holds the text?
import-read-as =
    { $rows ->
        [one] { $rows } row, read as { $format }. Tick the column to label; several are read as one document.
       *[other] { $rows } rows, read as { $format }. Tick the column to label; several are read as one document.
    }
import-sample-credit = This survey of bus passengers is imaginary: it is model-written and model-labelled.
import-none = None
import-multi-label = A cell may list several classes, as in “Price; Staff”
import-layout-title = It cannot be read as a table
import-layout-about = If the file is right, say how it is laid out.
import-encoding-title = Which encoding was it saved in?
import-wrong-encoding = { $files } cannot be read in the encoding below, so its letters would come out wrong. Choose the one for its language. Excel in western Europe and the Americas saves as “Western European (Windows)”.
import-working = Working
import-restarts-test = The stopping test starts again.
import-lock-first = First lock the labels so far
import-restarts-estimate = The estimate starts again.

import-add-its-documents = Add its documents
import-add-its-documents-about = They join this project.
import-add-its-labels = Add its labels
import-add-its-labels-about = For texts already here.
import-label-it = Label it
import-label-it-about = With this project’s model.
import-new-project = A new project
import-new-project-about = Leaves this one as it is.
import-purpose = What the file is for

import-no-answer = Texts that mean no answer
import-no-answer-field = Add a text that means no answer
import-no-answer-hint = Type one, then Enter

import-commas = Commas
import-semicolons = Semicolons
import-tabs = Tabs
import-vertical-bars = Vertical bars
import-document-line = A document a line
import-document-paragraph = A document a paragraph
import-list = List
import-sheet = Sheet
import-divided-by = Divided by
import-column-names = Column names
import-as-detected = As detected
import-encoding = Encoding

import-open-title = Open a file or project
import-known-files = Files that Tagalong reads
import-all-files = All files

import-merge = Merge duplicates
import-merge-about =
    { $duplicates ->
        [one] 1 record repeats another.
       *[other] { $duplicates } records repeat another.
    } { $doubts ->
        [0] {""}
        [one] 1 doubtful pair is left for you to judge.
       *[other] { $doubts } doubtful pairs are left for you to judge.
    }
import-label-each = Give a label to
import-whole-documents = Each whole document
import-paragraphs-each = Each paragraph
import-sentences = Each sentence
import-turns = Each speaker’s turn
import-clean = Leave out markup, quoted replies and signatures
import-clean-about = The preview shows what is left to read.
import-drop = Leave columns out…
import-columns-left-out = Columns to leave out of the project
import-leave-speakers-out = Speakers to show but not label
