### The rules of labelling: classes, checks, coders, import and export.

quoted = “{ $name }”

## Classes

too-few-classes = Name at least two classes. With one, every document would get the same label.
too-many-classes = There are { $found } classes, and Tagalong takes up to { $limit }.
too-many-values = The column “{ $column }” has more than { $limit } different values, so it cannot be a column of classes.
free-text-as-classes = The column “{ $column }” has more than { $limit } different values, which are long or seldom repeated. That looks like free text, so it cannot be a column of classes.
repeated-class = The class “{ $name }” is named twice.
nameless-class = A class needs a name.
divider-in-name = “{ $name }” cannot have ; or | in its name, since they divide the classes of a document.
bad-key = A key is one to three letters or digits.
repeated-key = “{ $first }” and “{ $second }” cannot both have the key { $key }.
class-is-gone = That class is no longer there.
merge-with-itself = A class cannot be merged with itself.
class-is-sought = “{ $name }” is what this project looks for, so it cannot be deleted.
one-class-each = In this project a document has exactly one class.
no-such-class = There is no class “{ $name }”. The classes are: { $known }.
step-added-class = Added the class { $name }
step-changed-class = Changed the class { $name }
step-merged-classes = Merged two classes
step-deleted-class = Deleted a class
step-changed-keywords = Changed the keywords

## What a task cannot do

search-has-no-model = A search ranks only its own documents. Add the file to the project instead.
search-has-one-method = Methods cannot be compared: a search ranks with a classifier of its own.
search-has-no-tuning = A network learns only where every document is to be labelled, and not in a search.

## Import

stray-class = Row { $row } has “{ $name }” in the column “{ $column }”, which is not one of the classes ({ $known }). Add it as a class, or correct the cell.
several-in-cell = Row { $row } lists several classes in the column “{ $column }”. Choose the task in which a document can have several, or correct the cell.
text-is-label = The column “{ $column }” cannot be both the text and its label.
no-text-in-columns = There are no documents: no row has any text in { $columns }.
no-text-column = There are no documents: no column seems to hold text. The columns are: { $columns }.
also-is-taken = The column “{ $column }” is already the text or its label, so it cannot be one of the other columns.
also-missing = This file lacks { $columns }, which the machine learns from, so its labels may be worse.
other-text-columns = This project’s text is in { $columns }. Tick as many text columns in the new file.
already-added = Every row of that file is in this project already, so nothing was added.
rows-added =
    Added { $rows ->
        [one] 1 row.
       *[other] { $rows } rows.
    }{ $repeats ->
        [0] {""}
       *[other] {" "}Passed over { $repeats } that came in an earlier file.
    }
import-text-from = Taking the text from { $columns }.
import-read-sheet = Read “{ $sheet }” from { $file }, which has: { $sheets }.
import-paragraphs = Each paragraph of { $file } is one document.
import-left-out = Left out: { $why }
import-no-header = { $file } has no row of column names, so its first row is a document.
import-skipped =
    { $rows ->
        [one] Skipped 1 blank, title or extra header row in { $file }.
       *[other] Skipped { $rows } blank, title or extra header rows in { $file }.
    }
labels-took =
    { $labels ->
        [one] Took 1 label.
       *[other] Took { $labels } labels.
    }
labels-kept =
    { $rows ->
        [one] Kept yours for 1 row that the file labels otherwise.
       *[other] Kept yours for { $rows } rows that the file labels otherwise.
    }
labels-strangers =
    { $rows ->
        [one] Passed over 1 row whose text is not in the project.
       *[other] Passed over { $rows } rows whose text is not in the project.
    }

## Labelling

no-such-row = There is no row { $row }. The rows run from 1 to { $rows }.
empty-row = Row { $row } has no text, so it cannot be labelled.
nothing-to-undo = There is nothing to undo.
nothing-to-redo = There is nothing to redo.
other-step = Another program has changed this project, so the last step is no longer the one that was shown.
nothing-selected = That would change none of those rows: they have no text, or keep the label they have.
guess-is-hidden = The machine’s guess stays hidden on a check, so that the check is fair.
no-model-yet = The machine labels nothing until two classes have an example.
nothing-to-go-by = This model needs an example of the class before it can find more. Search for one in Documents.
bad-target = A target is a share from 50% to 100%.

## What to do next

advice-begin = Choose a class for each document that you are shown. Each label is saved as you give it.
advice-two-classes = Keep going. The machine starts to learn once two classes have an example.
advice-estimate-coming =
    { $documents ->
        [one] Keep going. After 1 more document, this chart will estimate how many rows are labelled right.
       *[other] Keep going. After { $documents } more documents, this chart will estimate how many rows are labelled right.
    }
advice-no-example =
    { $others ->
        [0] Keep going. “{ $name }” has no example yet. “Find more” shows its likeliest rows.
        [one] Keep going. “{ $name }” and 1 other have no example yet. “Find more” shows their likeliest rows.
       *[other] Keep going. “{ $name }” and { $others } others have no example yet. “Find more” shows their likeliest rows.
    }
advice-far = The machine is levelling off, with about { LEVEL($machine) } of its labels right. { LEVEL($target) } would take about { $labels } more labels; { $more } more would give about { LEVEL($then) }.
advice-too-early = Keep going: it is too early to show { LEVEL($target) }.
advice-estimated =
    { $checks ->
        [one] Keep going: it is too early to show { LEVEL($target) }. An estimate, from 1 random check; its shaded range narrows as you label.
       *[other] Keep going: it is too early to show { LEVEL($target) }. An estimate, from { $checks } random checks; its shaded range narrows as you label.
    }
advice-check =
    { $rows ->
        [one] Time for the final check: 1 random row would probably show { LEVEL($target) }.
       *[other] Time for the final check: { $rows } random rows would probably show { LEVEL($target) }.
    }
advice-flat = Gains have flattened, and { LEVEL($target) } may be out of reach. Review your doubtful labels, or check what you have.
advice-all-seen = You have seen every document. Export when you are ready.
advice-only-copies =
    { $copies ->
        [one] You have seen every text. A final check would test the 1 unread row that took the label of the same text.
       *[other] You have seen every text. A final check would test the { $copies } unread rows that took the label of the same text.
    }
advice-undecided = You put every row of the check aside, so it shows nothing. Decide some of them, or label more.
advice-divided = Keep reading. The work is divided with a colleague, so the stopping test waits until it is merged.
advice-checking = The model is frozen. Label these random rows as usual: the result comes after the last.
advice-met = Your target of { LEVEL($target) } is met. Export now: more labels would put this check out of date.
advice-short = The labels fall short of { LEVEL($target) }. Label more, then check again.
advice-not-shown = This does not show { LEVEL($target) }: the range includes less. Label more and check again, or report this figure.
advice-all-read = You have read every document. Export when you are ready.
advice-stop = You can stop. With 95% confidence, you have found at least { LEVEL($target) } of them.
advice-first-find = Keep reading, likeliest first. The stopping test starts with the first find.
advice-keep-reading =
    { $parked ->
        [0] Keep reading: up to { $missed } may still be unfound.
       *[other] Keep reading: up to { $missed } may still be unfound. That counts the { $parked } you put aside.
    }

## Why a final check cannot begin

no-check = A final check cannot begin: { $reason }.
search-has-stopping-test = a search is judged by its stopping test
check-is-under-way = one is under way
every-row-is-read = every row has been read
needs-two-classes = the machine labels nothing until two classes have an example
too-many-tries = so many have been tried that another could show nothing
nothing-predicted = the machine has not labelled anything yet
needs-one-row = it needs at least one row

## What a table of agreement with the machine rests on

evidence-final-check = Rests on the final check: { $count } unread rows, drawn at random. A fair picture, but rough for a class with few of them.
evidence-random-checks = Rests on the random checks made while labelling ({ $count }), each judged by a model trained without it. Roughly fair, but few.
evidence-all-labels =
    Rests on { $count ->
        [one] 1 labelled document
       *[other] { $count } labelled documents
    }, each judged by a model trained without it. Those that the machine asked about are the hardest, so this shows which classes get mixed up, not how good the export is.

## Other coders

nameless-colleague = Give your colleague’s name, so that their labels can be told from others’.
nothing-to-share = That sample would have no rows that are new to them. Label some more, or draw it from all documents.
nothing-to-merge = Nobody has labelled anything in that file since it left this project.
other-documents = None of the texts labelled in that file is in this project.
other-kind-of-label = One of these projects allows several classes a document, and the other does not.
assignment-source = a colleague’s project
merge-took =
    { $labels ->
        [one] Took 1 new label from { $colleague }.
       *[other] Took { $labels } new labels from { $colleague }.
    }
other-copy = the other copy
merge-took-bulk =
    { $texts ->
        [one] Took their bulk label for 1 text.
       *[other] Took their bulk labels for { $texts } texts.
    }
merge-added-classes = Added their classes: { $names }.
merge-deleted-classes =
    { $labels ->
        [one] Passed over 1 label in classes that you have deleted.
       *[other] Passed over { $labels } labels in classes that you have deleted.
    }
merge-strangers =
    { $rows ->
        [one] Passed over 1 row whose text is not in this project.
       *[other] Passed over { $rows } rows whose text is not in this project.
    }
agreement-no-documents = No document has been labelled by two coders independently yet.
agreement-one-label = Everyone gave the same one label, so chance cannot be allowed for.
agreement-few-documents = That is too few documents to rely on.
agreement-reliable = 0.80 or more is usually taken as reliable.
agreement-fair = Fair: 0.80 is the usual bar. Sharpen the definitions of the lowest classes.
agreement-low = Low: 0.80 is the usual bar. Sharpen the definitions of the lowest classes.

## Export

bad-confidence = A confidence is a share from 0 to 1.
would-replace-project = { $path } is a Tagalong project. Export under another name.
would-replace-input = { $path } is a file that the documents came from, and is never overwritten. Choose another name.
column-label = The class
column-labels = The classes, with ; between
column-screened = The class, or “{ $unread }”
column-source = Who or what gave it
column-confidence = How likely a machine label is to be right
column-no-confidence = Empty in a search
column-rank = An unread row’s place, likeliest first
column-is = For each class, 1 or 0
column-note = Your note on the row

## Codes, headings and tables of classes

repeated-code = “{ $first }” and “{ $second }” cannot both have the code { $code }.
bad-code = “{ $name }” has the code “{ $code }”, but a code must be a whole number.
no-classes-in-table = No classes were found there. A codebook has a row for each class, with its code, name, heading and definition.
step-split-class = Split off “{ $name }”
step-took-codebook =
    { $classes ->
        [one] Took 1 class from a codebook
       *[other] Took { $classes } classes from a codebook
    }
column-code = The class’s code, or each one’s.
column-heading = The heading that it is under.
theme-definition = Such as: { $words }

## Several questions

no-such-question = The project has no question “{ $name }”. Its questions are: { $known }.
nameless-question = Give the question a name.
repeated-question = There is a question called “{ $name }” already.
question-is-gone = That question is no longer in this project.
first-question-stays = A project’s first question cannot be removed.
rows-have-changed = The project’s rows have changed meanwhile. Go back and try again.
rows-are-in-use = The added rows cannot be taken back or brought back now, because work on “{ $question }” has gone on since.
for-other-question = That file was made for the question “{ $question }”. Switch to it at the top, and take the labels there.
question-from-word-counts = The labels of “{ $question }” come from word counts, since its model has not read all the texts.

## Locked labels

all-is-locked = These labels are locked. Add the next file, or unlock them on Export.
step-locked = Locked the labels
step-unlocked = Unlocked the labels

## Reviews, passages and erased rows

row-is-duplicate = Row { $row } is a duplicate of row { $kept }, which stands for it.
row-is-erased = Row { $row } has been erased.
row-is-screened-out = Row { $row } was not kept at screening, so it has no full text to assess.
nothing-to-match-by = References are matched by their titles, and no column is called “title”.
other-split = This file is not split into passages in the way that the project’s were. Choose it again with Add documents.
no-such-speaker = Nobody in the file speaks as “{ $name }”.
not-passages = Only a project whose documents were split into passages has totals for each document.
not-a-review = Only a search among references has a flow diagram and a full-text stage.
duplicates-are-judged-first = Duplicates are merged and parted in the question “{ $question }”. Go to that one first.
pair-has-changed = Those records have been merged or parted meanwhile.
nothing-included = No record has been included yet, so there is no full text to read.
rows-merged =
    { $duplicates ->
        [0] None of them is a duplicate.
        [one] One of them is a duplicate, which leaves { $new } to screen.
       *[other] { $duplicates } of them are duplicates, which leaves { $new } to screen.
    }
full-text-question = Full text
full-text-include = Include
full-text-not-retrieved = Not retrieved
full-text-not-retrieved-about = The full text could not be had
full-text-exclude = Exclude
full-text-population = Wrong population
full-text-intervention = Wrong intervention
full-text-outcome = Wrong outcome
full-text-design = Wrong study design
advice-full-text = Read the full text of each record. None is left to the machine.
advice-sampling = These are drawn at random from the unread, until they show the target. At most { $missed } can still be missing.
column-duplicate-of = For a duplicate, the row of the record that was kept
column-own-vote = Your own label, given without sight of a colleague’s
column-vote = A colleague’s label
column-passages = The document’s passages that have text
column-total = Its passages of this class
column-before = before
column-after = after
coder-person = Coder
coder-machine = Tagalong (unread)
