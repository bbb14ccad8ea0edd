### The report, and the figures that are saved. Percentages arrive rounded, as text.

## Figures

axis-labels = Labels given
axis-accuracy = Share labelled right (accuracy+)
axis-estimate = Estimated accuracy+, with 95% interval
axis-share-labelled = Share labelled
axis-read = Documents read
axis-found = Documents found
axis-mean-accuracy = Accuracy+ (mean and standard deviation)
legend-method = { $model } · { $strategy }

## The page

report-title = { $name }: labelling report
report-dates = Labelled with Tagalong, { $dates }
report-range = { $low } to { $high }
report-range-at = { $range } ({ LEVEL($confidence) })
report-level = { LEVEL($confidence) } interval
report-ratio =
    { $whole ->
        [0] –
       *[other] { $percent } ({ $part } of { $whole })
    }
report-rows =
    { $rows ->
        [one] 1 row
       *[other] { $rows } rows
    }
report-methods = Methods paragraph
report-progress = Progress
report-curve = The dashed line is the target.
report-curve-checked = The dashed line is the target. The last point is the final check.

## The headline

lead-about = About { $value } labelled right
lead-exactly = { $value } labelled right
lead-found = { $found } found in { $read } read
lead-no-machine = No label comes from the machine
lead-no-figure = No figure yet
lead-checked = { LEVEL($confidence) } interval { $range }, from a final check.
lead-met = The target of { LEVEL($target) } is met.
lead-not-met = It does not show the target of { LEVEL($target) }.
lead-recall = With 95% confidence, that is at least { $recall } of those to be found.
lead-no-recall = Recall cannot be estimated before the search has made a find of its own.
lead-passed = The stopping test for { LEVEL($target) } is passed.
lead-not-passed = The stopping test for { LEVEL($target) } is not yet passed.
lead-measured =
    { $others ->
        [0] Measured against the right answers that came with the corpus.
       *[other] Measured on the { $answered } rows that came with a right answer. It says nothing of the other { $others }.
    }
lead-nothing-to-check = So there is nothing to check.
lead-estimated = Probably { $low } to { $high }. This is a running estimate, which no final check confirms.
lead-checking = A final check is under way.
lead-undecided = Every row of the final check was put aside.
lead-too-few-checks = There have been too few random checks for an estimate.

## Corpus and method

report-corpus = Corpus and method
report-files = Files
report-also-columns = Other columns learnt from
report-text-columns = Text columns
report-size = Size
report-size-of =
    { $rows ->
        [one] 1 row
       *[other] { $rows } rows
    }, of which { $texts } { $texts ->
        [one] has
       *[other] have
    } text and { $distinct } { $distinct ->
        [one] is
       *[other] are
    } distinct
report-by-person = Labelled by a person
report-imported = Imported with a label
report-copies = Copies of those
report-in-bulk = Labelled in bulk
report-by-machine = Labelled by the machine
report-unlabelled = Without a label
report-not-screened = Not screened
report-representation = Representation
report-classifier = Classifier
report-strategy = Strategy
report-seed = Seed
report-word-counts = TF-IDF of words and word pairs
report-model = { $name } (revision { $revision })
report-mean-vectors = mean-pooled vectors from { $models }
report-first-token-vectors = first-token vectors from { $models }
report-lightly-tuned =
    { $vectors } ({ $count ->
        [one] its
       *[other] the first’s
    } top two layers were tuned on the first { $labels } labels, less the random checks)
report-fully-tuned =
    { $vectors } ({ $count ->
        [one] its
       *[other] the first’s
    } weights were all tuned on the first { $labels } labels, less the random checks)
report-network = a network over { $models }, trained on the first { $labels } labels, less the random checks
report-blend = { $vectors }, smoothed over nearest neighbours and joined with { $word_counts }

## Classes

report-classes = Classes
report-class = Class
report-labels-given = Labels given
report-rows-exported = Rows exported
report-true-share = True share
report-true-share-note = The true share of the corpus is corrected for the machine’s errors in the final check, so it can differ from the share of rows exported.
report-scores = The machine’s labels, class by class
report-precision = Precision
report-recall = Recall

## Final checks

report-checks = Final checks
report-no-checks = None has been made.
report-check = Check
report-check-state = State
report-check-rows = Rows
report-check-wrong = Found wrong
report-check-right = Labelled right
report-check-interval = Interval
report-check-running = Under way
report-check-current = Current
report-check-out-of-date = Out of date
report-check-unfinished = Not finished
report-check-no-figure = No figure
report-wrong =
    { $undecided ->
        [0] { $wrong }
       *[other] { $wrong } ({ $undecided } undecided)
    }
report-checks-note = Every check that was tried is listed. Each is held to a higher level than the last, so that the chance that any of them overstates stays under 5%.

## The methods paragraph

methods-sorted =
    We sorted { $texts ->
        [one] 1 text
       *[other] { $texts } texts
    } into { $classes } classes { $active ->
        [0] with
       *[other] by active learning with
    } Tagalong { $version }.
methods-sorted-multi-label =
    We sorted { $texts ->
        [one] 1 text
       *[other] { $texts } texts
    } into { $classes } classes (any number a text, which counts as right only if all are) { $active ->
        [0] with
       *[other] by active learning with
    } Tagalong { $version }.
methods-searched =
    We searched { $texts ->
        [one] 1 text
       *[other] { $texts } texts
    } for the class “{ $class }” with Tagalong { $version }.
methods-classified = Texts were represented by { $representation } and classified by { $classifier }.
methods-chosen =
    Documents to label were chosen by { $strategy }{ $checks ->
        [0] .
       *[other] , with { $checks } drawn at random to monitor accuracy.
    }
methods-read-at-random = Texts were read in random order.
-ranked = read likeliest first, as ranked by a class-weighted linear support vector machine that was retrained as decisions were made
methods-ranked = Texts were represented by { $representation }, and { -ranked }.
methods-ranked-from = Texts were represented by { $representation }, and { -ranked }, starting from the keywords “{ $keywords }”.
methods-imported =
    { $rows ->
        [one] The label for 1 row was imported, and taken to be right.
       *[other] Labels for { $rows } rows were imported, and taken to be right.
    }
methods-bulk =
    { $rows ->
        [one] The label for 1 row was given in bulk, unread.
       *[other] Labels for { $rows } rows were given in bulk, unread.
    }
methods-alpha = Krippendorff’s α = { $alpha }
methods-kappa-and-alpha = Cohen’s κ = { $kappa }, Krippendorff’s α = { $alpha }
methods-coders =
    Of { $coders } coders, at least two labelled { $texts ->
        [one] 1 text
       *[other] { $texts } texts
    } independently ({ $figures }); { $settled } of { $disagreements ->
        [one] 1 disagreement
       *[other] { $disagreements } disagreements
    } { $settled ->
        [one] was
       *[other] were
    } then settled.
methods-labelled =
    { $colleagues ->
        [0] A person
       *[other] The coders
    } read and labelled { $rows ->
        [one] 1 row.
       *[other] { $rows } rows.
    }
methods-copies =
    { $rows ->
        [one] 1 unread row took the label of one with the same text.
       *[other] { $rows } unread rows took the label of one with the same text.
    }
methods-machine =
    The classifier labelled { $rows ->
        [one] 1 row.
       *[other] { $rows } rows.
    }
methods-no-machine = No label came from the classifier.
methods-estimated =
    From { $checks ->
        [one] 1 random check
       *[other] { $checks } random checks
    } made while labelling, an estimated { $value } of all texts carry the right label (approximate 95% interval { $low } to { $high }); no final check confirms this{ $outdated ->
        [0] .
        [one] , and 1 of the checks was made before the last class was added.
       *[other] , and { $outdated } of the checks were made before the last class was added.
    }
methods-measured =
    { $others ->
        [0] { $value } of the labels match the right answers that came with the corpus.
       *[other] Of the { $answered } rows that came with a right answer, { $value } have it as their label; the other { $others } were not measured.
    }
methods-not-measured = The accuracy of these labels has not been measured.
methods-final-check =
    The person’s part includes a final check: with the classifier frozen, a random sample of { $rows ->
        [one] 1 unread row
       *[other] { $rows } unread rows
    } was read without seeing their labels, and the person disagreed with { $undecided ->
        [0] { $wrong }.
        [one] { $wrong } and left 1 undecided, which counts both ways in the interval.
       *[other] { $wrong } and left { $undecided } undecided, which count both ways in the interval.
    }
methods-checked = Taking the person’s labels as right, an estimated { $value } of all texts carry the right label (exact hypergeometric { LEVEL($confidence) } interval { $range }).
methods-later-check = This was check number { $number }, and its level allows for the earlier ones.
methods-unsampled = It could not draw the { $rows } rows that took the label of one with the same text, so its lower limit counts them as wrong.
methods-found = Of the rows that were read or imported, { $found } { $found ->
        [one] was
       *[other] were
    } in the class.
methods-unscreened =
    { $rows ->
        [one] 1 row was
       *[other] { $rows } rows were
    } not screened{ $blank ->
        [0] .
       *[other] , of which { $blank } had no text.
    }
methods-untested =
    The test leaves out { $finds ->
        [one] 1 find
       *[other] { $finds } finds
    } not made by reading the whole of the present corpus in ranked order.
-stopping-test = the hypergeometric test of Callaghan and Müller-Hansen (2020)
methods-test-passed = By { -stopping-test }, a recall below { LEVEL($target) } was rejected at p < .05.
methods-test-not-passed = By { -stopping-test }, recall is at least { $recall } with 95% confidence; the target of { LEVEL($target) } was not shown.
methods-no-find = With no find among those read in ranked order, recall cannot be estimated.

## The flow diagram of a review

report-flow = Flow of records (PRISMA 2020)
report-flow-open = These counts may still change: { $doubts } possible duplicates are unjudged, and { $conflicts } disagreements are unsettled.
methods-flow = The searches gave { $identified } records, of which { $duplicates } were removed as duplicates. { $screened } were screened by title and abstract, and { $sought } were sought in full text.
methods-flow-full-text = { $assessed } full texts were assessed, and { $included } were included.
prisma-identification = Identification
prisma-screening = Screening
prisma-inclusion = Included
prisma-identified = Records identified from databases (n = { $n })
prisma-part = { $name } (n = { $n })
prisma-others = { $others } others (n = { $n })
prisma-removed = Records removed before screening:
prisma-duplicates = Duplicate records removed (n = { $n })
prisma-excluded-unread = Marked as ineligible, unread (n = { $n })
prisma-erased = Erased (n = { $n })
prisma-to-screen = Records available for screening (n = { $n })
prisma-unscreened = Records not screened (n = { $n })
prisma-screened = Records screened (n = { $n })
prisma-excluded = Records excluded (n = { $n })
prisma-sought = Reports sought for retrieval (n = { $n })
prisma-not-retrieved = Reports not retrieved (n = { $n })
prisma-awaiting = Reports awaiting assessment (n = { $n })
prisma-assessed = Reports assessed for eligibility (n = { $n })
prisma-reports-excluded = Reports excluded (n = { $n })
prisma-included = Reports of included studies (n = { $n })
methods-sampled = { $drawn } of the texts that were read were drawn at random from those then unread, and were tested as a random sample.
