### What to do next.

advice-checking = The model is frozen. Label these random rows as usual: the result comes after the last.
advice-met = Your target of { LEVEL($target) } is met. Export now: more labels would put this check out of date.
advice-short = The labels fall short of { LEVEL($target) }. Label more, then check again.
advice-not-shown = This does not show { LEVEL($target) }: the range includes less. Label more and check again, or report this figure.
advice-finished = You have seen every document. Export when you are ready.
advice-begin = Choose a class for each document that you are shown. Each label is saved as you give it.
advice-two-classes = Keep going. The machine starts to learn once two classes have an example.
advice-pending =
    { $documents ->
        [one] Keep going. After { $documents } more document, this chart will estimate how many rows are labelled right.
       *[other] Keep going. After { $documents } more documents, this chart will estimate how many rows are labelled right.
    }
advice-check =
    { $rows ->
        [one] Time for the final check: { $rows } random row would probably show { LEVEL($target) }.
       *[other] Time for the final check: { $rows } random rows would probably show { LEVEL($target) }.
    }
advice-flat = Gains have flattened, and { LEVEL($target) } may be out of reach. Review your doubtful labels, or check what you have.
advice-unseen-class = Keep going. “{ $name }” cannot be used without an example. You can search for one in Documents.
advice-unseen-classes =
    { $others ->
        [one] Keep going. “{ $name }” and { $others } other cannot be used without an example. You can search for one in Documents.
       *[other] Keep going. “{ $name }” and { $others } others cannot be used without an example. You can search for one in Documents.
    }
advice-early-estimate =
    { $checks ->
        [one] Keep going: it is too early to show { LEVEL($target) }. An estimate, from { $checks } random check; its shaded range narrows as you label.
       *[other] Keep going: it is too early to show { LEVEL($target) }. An estimate, from { $checks } random checks; its shaded range narrows as you label.
    }
advice-early = Keep going: it is too early to show { LEVEL($target) }.
advice-all-read = You have read every document. Export when you are ready.
advice-stop = You can stop. With { LEVEL(0.95) } confidence, you have found at least { LEVEL($target) } of them.
advice-no-find = Keep reading, likeliest first. The stopping test starts with the first find.
advice-unfound-or-parked = Keep reading: up to { $missed } may still be unfound. That counts the { $parked } you put aside.
advice-unfound = Keep reading: up to { $missed } may still be unfound.
