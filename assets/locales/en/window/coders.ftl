### The Coders screen, and giving work to a colleague.

coders-you = You
coders-give-work = Give work to a colleague…
coders-choose-their-file = Take their labels…
coders-title = How far do you agree?
coders-intro = Work with other coders
coders-step-save = Save a blind sample or a copy, with only the columns that you choose.
coders-step-send = Send the file to a colleague, who labels it in Tagalong and sends it back.
coders-step-take = Take their labels, see how far you agree, and settle the differences.

coders-to-settle =
    { $disputes ->
        [one] { $disputes } disagreement to settle
       *[other] { $disputes } disagreements to settle
    }
coders-settled = { $disputes } settled
coders-skip = Skip
coders-keep-mine = Keep mine
coders-keep-theirs = Keep { $coder }’s
coders-neither-choose-afresh = Neither: choose afresh
coders-every-disagreement-is-settled = Every disagreement is settled.
coders-no-disputes = No two coders differ on any document.

coders-agreement = Agreement
coders-agreement-beyond-chance = Agreement beyond chance
coders-alpha-term = Krippendorff’s α
coders-on-documents =
    { $documents ->
        [one] on { $documents } document
       *[other] on { $documents } documents
    }
coders-label-theirs = Label the { $documents } that only they have
coders-coders = Coders
coders-same-label = Same label
coders-kappa-term = Cohen’s κ
coders-pair = { $first } and { $second }
coders-alpha = α
coders-no-figure =
    { $classes ->
        [one] { $classes } class has no figure.
       *[other] { $classes } classes have no figure.
    }
coders-settling-note = These rest on each coder’s own label, so settling does not change them.
coders-multi-label-note = Two labels are the same only if all their classes are.

coders-whose-labels-are-these = Whose labels are these?
coders-divided = { $colleague } has a part of the documents, which you are not asked about.
coders-take-work-back = Take it back
coders-open-instead = Open it instead
coders-whose = The name of whoever labelled { $file }
coders-take-their-labels = Take their labels

coders-sample-labelled = A blind sample of what I have labelled
coders-sample-labelled-about = You see at once how far you agree. These are the harder documents, so the figure errs low.
coders-sample-random = A blind sample of all documents
coders-sample-random-about = For a figure to publish. You label the same ones when their file is back.
coders-copy = A copy, to share the work
coders-copy-about = Every row, with the labels so far. You are each asked about different documents.
coders-file-name = { $project } for { $name }
coders-save-title = Save their file as
coders-share-title = Give work to a colleague
coders-their-name = Their name
coders-sample-size = Sample size
coders-up-to = Up to { $size }
coders-what-to-give = What to give
coders-columns = Columns that they may see besides the text
coders-saving = Saving
coders-privacy = The file holds no other column, and none of your notes.
coders-save-their-file = Save their file…

coders-open-title = Open the file that your colleague sent back
